import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { staffWith } from '#http/access'
import { type Editable, editorAt } from '#http/editor/editor'
import { notFound, redirect, refuse } from '#http/respond'
import { getStaff } from '#http/staff-session'
import type { App } from '#http/types'
import { MAP_ORIGINS } from '#model/locator'
import { paths } from '#model/paths'
import { MAX_SLOT_ITEMS, MAX_STALLS } from '#model/store'
import { countEvents } from '#modules/marketing'
import { MAX_PAUSE_MINUTES, mayChangePause, pauseStore, updateStore } from '#modules/stores'
import { ownStore, storeParams } from '#modules/stores/directory/http/own-store'
import type { Deps } from '#platform/deps'
import { editVersion } from '#platform/edits'
import { ok } from '#platform/result'
import { REFERRAL_DAYS, StorePickupPage } from '#views/sales/board/console/store-pickup'
import { readQueueLoad } from '../../pickup/queue-load.js'

const upTo = (max: number) => z.string().regex(/^\d+$/).transform(Number).pipe(z.int().max(max))
const limits = z.object({
  slotCapacity: z.union([z.literal('').transform(() => null), upTo(MAX_SLOT_ITEMS)]),
  stallQuantity: upTo(MAX_STALLS),
})

/** Pausing a store, and how much it can take. */
export function storePickupPages(app: App, deps: Deps): void {
  const config = staffWith('board')
  const path = '/admin/board/:storeNumber/pickup'

  async function open(request: FastifyRequest): Promise<Editable<z.output<typeof limits>> | undefined> {
    const store = await ownStore(deps, request)
    if (!store) return undefined
    const queue = await readQueueLoad(deps, deps.db.read, store.storeNumber)
    const arrivals = await countEvents(deps, 'campaign_details', {
      days: REFERRAL_DAYS,
      storeNumber: store.storeNumber,
    })
    const referrals = MAP_ORIGINS.map((source) => ({ source, visits: arrivals.get(source) ?? 0 })).filter(
      ({ visits }) => visits > 0,
    )
    const usualCapacity = request.settings.slotCapacityItems
    const mayResume = await mayChangePause(deps, deps.db.read, getStaff(request), store)
    const draft = { slotCapacity: String(store.slotCapacity ?? ''), stallQuantity: String(store.stallQuantity) }
    const words = request.site.t.pickup.board
    const errors = { slotCapacity: words.wholeNumber(MAX_SLOT_ITEMS), stallQuantity: words.wholeNumber(MAX_STALLS) }
    return {
      draft,
      version: editVersion(draft),
      page: <StorePickupPage {...{ store, mayResume, queue, referrals, usualCapacity }} now={deps.clock.now()} />,
      read(fields) {
        const typed = { slotCapacity: fields.text('slotCapacity', 20), stallQuantity: fields.text('stallQuantity', 20) }
        return fields.check(limits, typed, errors)
      },
      savedText: words.saved,
      save: async (wanted) => ok(await updateStore(deps, store.storeNumber, wanted)),
    }
  }
  editorAt(app, path, 'stores', open, { shownTo: 'board' })

  const pausing = { params: storeParams, body: z.object({ minutes: upTo(MAX_PAUSE_MINUTES) }) }
  app.post('/admin/board/:storeNumber/pause', { config, schema: pausing }, async (request, reply) => {
    const store = await ownStore(deps, request)
    if (!store) return notFound(reply)
    const paused = await pauseStore(deps, getStaff(request), store.storeNumber, request.body.minutes)
    if (!paused.ok) return refuse(reply, 403, paused.error)
    return redirect(reply, paths.board(store.storeNumber))
  })
}
