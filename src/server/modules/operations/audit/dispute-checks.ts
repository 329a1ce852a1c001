import { and, eq, gt, inArray, like, ne, notExists, or, sql } from 'drizzle-orm'
import { starHolds, starLots } from '#modules/loyalty/stars/tables'
import { entries, postings } from '#modules/payments/ledger/tables'
import { disputes, paymentRefunds, payments } from '#modules/payments/purchases/tables'
import { cardLoads, clawbacks, clawbackTakings } from '#modules/stored-value/cards/tables'
import { giftOrders } from '#modules/stored-value/gifts/tables'
import { total } from '#platform/database/index'
import { sandboxRefunds } from '#platform/gateways/tables'
import { booked, type Checks, orZero } from './check.js'

const isItsClawback = and(eq(clawbacks.id, sql`'dispute:' || ${payments.id}`), gt(clawbacks.dueCents, 0))
const isTaking = or(
  inArray(postings.kind, ['chargeback', 'chargeback_return', 'load_refund']),
  sql`${postings.id} in (select ${clawbackTakings.id} from ${clawbackTakings})`,
)
const posted = sql`select ${postings.subjectId} as id, ${entries.amountCents} as cents from ${postings}
  join ${entries} on ${entries.postingId} = ${postings.id} where ${and(isTaking, like(entries.account, 'card:%'))}`

export const disputeChecks: Checks = (read) => ({
  'is a dispute whose loss or fee differs from the ledger': read
    .select({ id: disputes.id })
    .from(disputes)
    .leftJoin(postings, eq(postings.subjectId, disputes.id))
    .leftJoin(entries, eq(entries.postingId, postings.id))
    .groupBy(disputes.id, disputes.withdrawnCents, disputes.feeCents)
    .having(or(ne(booked('payment_losses'), disputes.withdrawnCents), ne(booked('dispute_fees'), disputes.feeCents))),
  'bought card money and was charged back, but nothing is taking that money back': read
    .selectDistinct({ id: payments.id })
    .from(disputes)
    .innerJoin(payments, and(eq(payments.id, disputes.paymentId), eq(payments.status, 'captured')))
    .leftJoin(cardLoads, eq(cardLoads.paymentId, payments.id))
    .leftJoin(giftOrders, eq(giftOrders.purchaseId, payments.purchaseId))
    .where(
      and(
        inArray(disputes.status, ['open', 'lost']),
        gt(disputes.amountCents, 0),
        sql`coalesce(${cardLoads.purchaseId}, ${giftOrders.id}) is not null`,
        notExists(read.select({ id: clawbacks.id }).from(clawbacks).where(isItsClawback)),
      ),
    ),
  'has taken more off cards than went back to the payer': read
    .select({ id: clawbacks.id })
    .from(clawbacks)
    .innerJoin(clawbackTakings, eq(clawbackTakings.clawbackId, clawbacks.id))
    .groupBy(clawbacks.id, clawbacks.dueCents)
    .having(gt(total(clawbackTakings.cents), clawbacks.dueCents)),
  'has had other money taken back than left its cards': read
    .select({ id: sql<string>`id` })
    .from(sql`(${posted} union all select source_id, -cents from ${clawbackTakings}) as gaps`)
    .groupBy(sql`id`)
    .having(sql`sum(cents) <> 0`),
  'has more Stars withheld than it has left to lose': read
    .select({ id: starLots.id })
    .from(starHolds)
    .innerJoin(starLots, eq(starLots.id, starHolds.lotId))
    .groupBy(starLots.id, starLots.milliStars, starLots.reclaimedMilli)
    .having(gt(total(starHolds.milliStars), sql`${starLots.milliStars} - ${starLots.reclaimedMilli}`)),
  'is recorded as refunded, but the sandbox processor refunded another amount': read
    .select({ id: paymentRefunds.id })
    .from(paymentRefunds)
    .innerJoin(payments, and(eq(payments.id, paymentRefunds.paymentId), eq(payments.provider, 'sandbox')))
    .leftJoin(sandboxRefunds, eq(sandboxRefunds.idempotencyKey, paymentRefunds.reference))
    .where(
      and(
        eq(paymentRefunds.status, 'succeeded'),
        ne(orZero(sandboxRefunds.amountCents), sql`${paymentRefunds.amountCents} - ${paymentRefunds.coveredCents}`),
      ),
    ),
})
