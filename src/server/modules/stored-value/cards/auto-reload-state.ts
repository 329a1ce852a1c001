// What a purchase, a load or a setback does to a card's auto reload. Each step needs the member's cards locked.
import { z } from 'zod'
import type { AutoReloadMiss } from '#model/card'
import { DAY } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { enqueue, jobType } from '#platform/jobs/queue'
import type { CardRow } from './new-card.js'
import { notifyOwner } from './notify-owner.js'
import { ownCard, updateCard } from './own-cards.js'

export const dueAutoReload = z.object({ memberId: z.string(), cardId: z.string(), key: z.string() })
export const autoReloadJob = jobType('cards.auto-reload', dueAutoReload)

/** Follows a purchase in its transaction. A card has one such job at a time, however many orders cross the trigger. */
export async function queueAutoReload(deps: Deps, tx: Tx, memberId: string, cardId: string): Promise<void> {
  const card = await ownCard(tx, memberId, cardId)
  if (!card.ok || card.value.balanceCents >= (card.value.autoReload?.triggerCents ?? 0)) return
  await enqueue(deps, tx, autoReloadJob, { memberId, cardId, key: newId('auto') }, { id: `auto-reload:${cardId}` })
}

/** Follows the end of a load: an auto reload that waited for it is looked at again. */
export async function resumeAutoReload(
  deps: Deps,
  tx: Tx,
  { memberId, cardId }: { memberId: string; cardId: string },
  outcome: 'landed' | 'dropped',
): Promise<void> {
  const card = await ownCard(tx, memberId, cardId, ['frozen'])
  if (!card.ok || !card.value.autoReload) return
  const { isDeferred, missed, ...profile } = card.value.autoReload
  if (!isDeferred && !missed) return

  await updateCard(tx, cardId, { autoReload: outcome === 'landed' ? profile : { ...profile, missed } })
  if (isDeferred) await enqueue(deps, tx, autoReloadJob, { memberId, cardId, key: newId('auto') })
}

/** It stays on. The card's page says why nothing was added, and so does an email, once a day for one reason. */
export async function missAutoReload(deps: Deps, tx: Tx, card: CardRow, reason: AutoReloadMiss): Promise<void> {
  const { autoReload } = card
  const now = deps.clock.now()
  if (!autoReload || (autoReload.missed?.reason === reason && autoReload.missed.at > now - DAY)) return
  await updateCard(tx, card.id, { autoReload: { ...autoReload, missed: { reason, at: now } } })
  await notifyOwner(deps, tx, 'autoReloadMissed', card, autoReload.amountCents, reason)
}

export async function stopAutoReload(
  deps: Deps,
  tx: Tx,
  card: CardRow,
  cause: 'autoReloadStopped' | 'autoReloadMethodRemoved',
): Promise<void> {
  if (!card.autoReload) return
  await updateCard(tx, card.id, { autoReload: null })
  await notifyOwner(deps, tx, cause, card, card.autoReload.amountCents)
}
