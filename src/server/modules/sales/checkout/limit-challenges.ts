import { and, eq } from 'drizzle-orm'
import { abandonChallenge, drivePurchase } from '#modules/payments'
import { payments, purchases } from '#modules/payments/purchases/tables'
import type { Deps } from '#platform/deps'
import type { Customer } from '../cart/cart.js'
import { slotHolds } from '../pickup/tables.js'
import { type OrderDetails, orderPurchase } from './order-purchase.js'

const MAX_CHALLENGES_HOLDING_SLOTS = 2

/**
 * Lets a customer's first two unfinished bank challenges keep their pickup slots, and gives up the rest.
 * Nobody knows of a challenge until the bank asks for one, so this follows the provider's answer.
 */
export async function limitChallenges(deps: Deps, { visitorId, memberId }: Customer): Promise<void> {
  const waiting = await deps.db.read
    .select({ id: purchases.id, details: purchases.details })
    .from(purchases)
    .innerJoin(slotHolds, eq(slotHolds.orderId, purchases.subjectId))
    .innerJoin(payments, eq(payments.purchaseId, purchases.id))
    .where(and(eq(purchases.status, 'authorizing'), eq(payments.status, 'requires_action')))
    .orderBy(purchases.id)
  const own = waiting.filter(({ details }) => {
    const { quote } = details as OrderDetails
    return quote.visitorId === visitorId || (memberId !== null && quote.memberId === memberId)
  })

  for (const { id } of own.slice(MAX_CHALLENGES_HOLDING_SLOTS)) {
    await abandonChallenge(deps, orderPurchase, id, { code: 'TOO_MANY_UNFINISHED_PAYMENTS' })
    await drivePurchase(deps, orderPurchase, id)
  }
}
