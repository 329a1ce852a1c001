import { and, count, eq, gt } from 'drizzle-orm'
import type { z } from 'zod'
import type { AutoReload } from '#model/card'
import { drivePurchase, findLatestPurchase, savedSource } from '#modules/payments'
import { readSettings } from '#modules/settings'
import { DAY } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { type dueAutoReload, missAutoReload, stopAutoReload } from './auto-reload-state.js'
import { pendingCents } from './limits.js'
import type { CardRow } from './new-card.js'
import { lockCards, ownCard, updateCard } from './own-cards.js'
import { beginReload, reloadPurchase } from './reload-purchase.js'
import { cardLoads } from './tables.js'

export async function runAutoReload(
  deps: Deps,
  { memberId, cardId, key }: z.output<typeof dueAutoReload>,
): Promise<void> {
  const seen = await ownCard(deps.db.read, memberId, cardId)
  const methodId = seen.ok && seen.value.autoReload?.paymentInstrumentId
  if (!methodId) return
  const source = await savedSource(deps, memberId, methodId, { offSession: true })

  const purchaseId = await deps.db.tx(async (tx) => {
    await lockCards(tx, memberId)
    const earlier = await findLatestPurchase(tx, key)
    if (earlier) return earlier.id

    const card = await ownCard(tx, memberId, cardId)
    const profile = card.ok ? card.value.autoReload : null
    if (!card.ok || profile?.paymentInstrumentId !== methodId) return undefined
    if (!source.ok) return void (await stopAutoReload(deps, tx, card.value, 'autoReloadStopped'))
    if (!(await mayRunNow(deps, tx, card.value, profile))) return undefined

    const details = { memberId, cardId, amountCents: profile.amountCents, isAutomatic: true }
    const attempt = { key, fingerprint: key, source: source.value, caller: null }
    const begun = await beginReload(deps, tx, card.value, details, attempt)
    if (begun.ok) return begun.value
    await missAutoReload(
      deps,
      tx,
      card.value,
      begun.error.code === 'MAX_BALANCE_EXCEEDED' ? 'maximumBalance' : 'dailyLimit',
    )
    return undefined
  })
  if (purchaseId) await drivePurchase(deps, reloadPurchase, purchaseId)
}

/** One that is due but can't run is deferred or, failing that, reported as missed. */
async function mayRunNow(deps: Deps, tx: Tx, card: CardRow, profile: AutoReload): Promise<boolean> {
  if (card.balanceCents >= profile.triggerCents) return false
  if ((await pendingCents(tx, card.id)) > 0) {
    await updateCard(tx, card.id, { autoReload: { ...profile, isDeferred: true } })
    return false
  }

  const isToday = gt(cardLoads.createdAt, deps.clock.now() - DAY)
  const [today] = await tx
    .select({ attempts: count() })
    .from(cardLoads)
    .where(and(eq(cardLoads.cardId, card.id), eq(cardLoads.isAutomatic, true), isToday))
  if ((today?.attempts ?? 0) < (await readSettings(deps, tx)).autoReloadsPerDay) return true
  await missAutoReload(deps, tx, card, 'tooOften')
  return false
}
