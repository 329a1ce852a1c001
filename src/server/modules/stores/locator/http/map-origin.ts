import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { cookieFor } from '#http/session'
import { MAP_ORIGINS } from '#model/locator'
import { SECOND } from '#platform/clock'
import type { Deps } from '#platform/deps'

const origin = z.enum(MAP_ORIGINS).optional().catch(undefined)
const text = z.string().max(100).catch('')
const link = z.object({ utm_source: origin, source: origin, utm_campaign: text, utm_medium: text, storeNumber: text })

/** Counts a visit that began in a maps app. The cookie names the app, and stops the same browser counting again. */
export async function noteMapOrigin(deps: Deps, reply: FastifyReply): Promise<void> {
  const { request } = reply
  const query = request.url.split('?')[1]
  if (!query) return

  const given = link.parse(Object.fromEntries(new URLSearchParams(query)))
  const source = given.utm_source ?? given.source
  const { name, options } = cookieFor(deps, 'map-origin')
  if (!source || request.cookies[name] === source) return

  const { utm_campaign: campaignName, utm_medium: campaignMedium, storeNumber } = given
  const campaign = { subject: source, campaignName, campaignMedium, storeNumber: storeNumber || undefined }
  if (!(await request.track({ name: 'campaign_details', ...campaign }))) return
  reply.setCookie(name, source, { ...options, maxAge: Math.round(request.settings.mapOriginCookieMaxAge / SECOND) })
}
