import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { anyone } from '#http/access'
import { answerAsGuest, cachedOffline } from '#http/offline-copies'
import type { App } from '#http/types'
import { GUEST_OFFLINE_PATH, MANIFEST_PATH, OFFLINE_PATH, WORKER_PATH } from '#model/offline'
import { findMemberTimeZone } from '#modules/sales'
import type { Settings } from '#modules/settings'
import { listCards } from '#modules/stored-value'
import type { Deps } from '#platform/deps'
import { projectPath } from '#platform/project'
import { readPicture } from '#platform/uploads'
import { APP_ICONS, type AppIconName, drawAppIcon } from '#views/marketing/phone-app/icons'
import { buildManifest } from '#views/marketing/phone-app/manifest'
import { OfflinePage } from '#views/marketing/phone-app/offline'
import { barcodeDataUrl } from '#views/stored-value/cards/barcode'

/** What makes the site an app on a phone. */
export function phoneAppPages(app: App, deps: Deps): void {
  const worker = readFileSync(projectPath('dist', WORKER_PATH))
  app.get(WORKER_PATH, { config: anyone }, (_, reply) => reply.type('text/javascript').send(worker))

  app.get(MANIFEST_PATH, { config: anyone }, ({ site }, reply) =>
    reply
      .type('application/manifest+json')
      .header('cache-control', 'private, max-age=3600')
      .send(JSON.stringify(buildManifest(site))),
  )

  const drawn = new WeakMap<Settings, Partial<Record<AppIconName, Buffer>>>()
  const named = { params: z.object({ name: z.enum(Object.keys(APP_ICONS) as AppIconName[]) }) }
  app.get('/app-icons/:name.png', { config: anyone, schema: named }, async ({ params, settings, site }, reply) => {
    let icon = drawn.get(settings)?.[params.name]
    if (!icon) {
      const logo = settings.brandLogo ? await readPicture(deps, basename(settings.brandLogo, '.webp')) : undefined
      icon = await drawAppIcon(params.name, site.brand, logo)
      drawn.set(settings, { ...drawn.get(settings), [params.name]: icon })
    }
    return reply.type('image/png').header('cache-control', 'private, max-age=86400').send(icon)
  })

  function showToGuest(reply: FastifyReply): ReturnType<FastifyReply['page']> {
    answerAsGuest(reply)
    return reply.page(<OfflinePage cards={[]} now={deps.clock.now()} timeZone="UTC" />)
  }

  app.get(GUEST_OFFLINE_PATH, { config: anyone }, (_, reply) => showToGuest(reply))

  app.get(OFFLINE_PATH, { config: cachedOffline }, async ({ member, memberSession }, reply) => {
    if (!member || !memberSession?.isRemembered) return showToGuest(reply)
    const usable = (await listCards(deps, member)).filter((card) => !card.isFrozen)
    usable.sort((a, b) => Number(b.isPrimary) - Number(a.isPrimary))
    const cards = await Promise.all(
      usable.map(async (card) => ({ card, barcodeUrl: await barcodeDataUrl(card.cardNumber) })),
    )
    const timeZone = await findMemberTimeZone(deps.db.read, member.id)
    return reply.page(<OfflinePage cards={cards} now={deps.clock.now()} timeZone={timeZone} />)
  })
}
