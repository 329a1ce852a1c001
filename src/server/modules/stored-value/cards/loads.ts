import assert from 'node:assert/strict'
import { eq } from 'drizzle-orm'
import { LOAD_CENTS } from '#model/card'
import { credit, debit, type Payment } from '#modules/payments'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { appendEvent } from '#platform/events/outbox'
import { fail, type Result } from '#platform/result'
import { cardReloaded } from '../events.js'
import { resumeAutoReload } from './auto-reload-state.js'
import { cardToCredit } from './issue-card.js'
import { checkLimits, type LimitFailure } from './limits.js'
import type { CardRow } from './new-card.js'
import { notifyOwner } from './notify-owner.js'
import { checkPersonLimit, type PersonLimit } from './person-limit.js'
import { cardAccount, postToCards } from './post-to-cards.js'
import { cardLoads } from './tables.js'

// A load is reserved with its purchase's intent, then lands or is dropped. Each step needs the member's cards locked.

export type LoadFailure = LimitFailure | PersonLimit | { code: 'RELOAD_AMOUNT_INVALID' }
type Load = Pick<typeof cardLoads.$inferSelect, 'purchaseId' | 'memberId' | 'cardId' | 'amountCents' | 'isAutomatic'>

export const isLoadAmount = (cents: number): boolean => cents >= LOAD_CENTS.min && cents <= LOAD_CENTS.max

export async function checkLoad(
  deps: Deps,
  tx: Tx,
  memberId: string,
  card: CardRow,
  amountCents: number,
): Promise<Result<undefined, LoadFailure>> {
  if (!isLoadAmount(amountCents)) return fail({ code: 'RELOAD_AMOUNT_INVALID' })
  const fits = await checkLimits(deps, tx, card, amountCents)
  return fits.ok ? checkPersonLimit(deps, tx, memberId, amountCents) : fits
}

export async function reserveLoad(deps: Deps, tx: Tx, load: Load): Promise<void> {
  await tx.insert(cardLoads).values({ ...load, status: 'pending', createdAt: deps.clock.now() })
}

/** Returns the id of the card that got the money. */
export async function landLoad(deps: Deps, tx: Tx, payment: Payment): Promise<string> {
  const { purchaseId, provider, currency, amountCents } = payment
  const load = await tx.select().from(cardLoads).where(eq(cardLoads.purchaseId, purchaseId)).get()
  assert(load?.status === 'pending' && load.amountCents === amountCents, `${purchaseId} reserved no such load`)

  const card = await cardToCredit(deps, tx, load.memberId, load.cardId)
  await tx
    .update(cardLoads)
    .set({ status: 'landed', cardId: card.id, paymentId: payment.id })
    .where(eq(cardLoads.purchaseId, purchaseId))

  const kind = load.isAutomatic ? 'auto_reload' : 'reload'
  await postToCards(
    tx,
    { id: `load:${purchaseId}`, kind, subjectId: purchaseId, currency, postedAt: deps.clock.now() },
    [debit(`processor:${provider}`, amountCents), credit(cardAccount(card.id), amountCents)],
  )
  await notifyOwner(deps, tx, load.isAutomatic ? 'autoReloaded' : 'reloaded', card, amountCents)
  await resumeAutoReload(deps, tx, load, 'landed')
  const { memberId, isAutomatic } = load
  appendEvent(deps, tx, cardReloaded, card.id, { memberId, amountCents, currency, isAutomatic })
  return card.id
}

export async function dropLoad(deps: Deps, tx: Tx, purchaseId: string): Promise<void> {
  const [load] = await tx
    .update(cardLoads)
    .set({ status: 'dropped' })
    .where(eq(cardLoads.purchaseId, purchaseId))
    .returning()
  if (load) await resumeAutoReload(deps, tx, load, 'dropped')
}
