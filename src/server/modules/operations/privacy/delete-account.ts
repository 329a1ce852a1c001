import { and, eq, gt, inArray } from 'drizzle-orm'
import type { Member } from '#model/member'
import { sum } from '#model/money'
import { lockMember, queueAccountEmail } from '#modules/identity'
import { purchases } from '#modules/payments/purchases/tables'
import { orders, quotes } from '#modules/sales/orders/tables'
import { findTransferPause, listUndeliveredGifts, lockCards, type Paused, readCards } from '#modules/stored-value'
import { cardLoads } from '#modules/stored-value/cards/tables'
import { giftOrders } from '#modules/stored-value/gifts/tables'
import { HOUR } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { eraseMemberData, type MemberData } from '#platform/member-data'
import { fail, ok, type Result } from '#platform/result'
import { leaveAddress } from './leave-address.js'

type Refused =
  | { code: 'DELETION_UNCONFIRMED' | 'DELETION_BALANCE_CHANGED' | 'DELETION_GIFTS_CHANGED' | 'DELETION_MUST_WAIT' }
  | Paused

/** The balance and the number of gift links that the member was shown, so that nobody walks away from money unawares. */
interface Consent {
  understood: boolean
  knownCents: number
  knownGifts: number
}

export async function deleteAccount(
  deps: Deps,
  holders: MemberData[],
  member: Member,
  { understood, knownCents, knownGifts }: Consent,
): Promise<Result<undefined, Refused>> {
  if (!understood) return fail({ code: 'DELETION_UNCONFIRMED' })
  const { id } = member

  return deps.db.tx(async (tx) => {
    for (const { eraseFirst } of holders) await eraseFirst?.(tx, id)
    await lockCards(tx, id)
    if (await hasSomethingUnderWay(deps, tx, id)) return fail({ code: 'DELETION_MUST_WAIT' })
    if (sum((await readCards(tx, id)).map((card) => card.balanceCents)) !== knownCents)
      return fail({ code: 'DELETION_BALANCE_CHANGED' })
    if ((await listUndeliveredGifts(deps, tx, id)).length > knownGifts) return fail({ code: 'DELETION_GIFTS_CHANGED' })

    // The cards can then join another account, which is a transfer by other means.
    const paused = knownCents > 0 && (await findTransferPause(deps, tx, id))
    if (paused) return fail(paused)

    await leaveAddress(deps, tx, await lockMember(tx, id))
    await eraseMemberData(deps, tx, holders, member)
    await queueAccountEmail(deps, tx, member, { kind: 'deleted' })
    return ok()
  })
}

/** An order that nobody ever marked as made doesn't keep its customer here for good. */
async function hasSomethingUnderWay(deps: Deps, tx: Tx, memberId: string): Promise<boolean> {
  const isBeingMade = and(inArray(orders.status, ['placed', 'preparing']), gt(orders.readyBy, deps.clock.now() - HOUR))
  const making = tx
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.memberId, memberId), isBeingMade))
  const loading = tx
    .select({ id: cardLoads.purchaseId })
    .from(cardLoads)
    .where(and(eq(cardLoads.memberId, memberId), eq(cardLoads.status, 'pending')))
  const isBeingPaid = inArray(purchases.status, ['authorizing', 'capturing'])
  const paying = tx
    .select({ id: purchases.id })
    .from(purchases)
    .innerJoin(quotes, eq(quotes.orderId, purchases.subjectId))
    .where(and(eq(quotes.memberId, memberId), isBeingPaid))
  const giving = tx
    .select({ id: purchases.id })
    .from(purchases)
    .innerJoin(giftOrders, eq(giftOrders.purchaseId, purchases.id))
    .where(and(eq(giftOrders.memberId, memberId), isBeingPaid))
  return Boolean((await making.get()) ?? (await loading.get()) ?? (await paying.get()) ?? (await giving.get()))
}
