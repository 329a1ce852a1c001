import type Stripe from 'stripe'
import type { DisputeStatus } from '#model/dispute'
import { sum, toCurrency } from '#model/money'
import { SECOND } from '../../../clock.js'
import type { ListedDispute, RemoteGateway } from '../gateway.js'
import { listAll, type StripeClient } from './client.js'
import { listRefunds } from './refunds.js'

/** Any other is a stage of a chargeback that is still being decided. */
const STATUSES: Record<string, DisputeStatus> = {
  warning_needs_response: 'inquiry',
  warning_under_review: 'inquiry',
  warning_closed: 'closed',
  won: 'won',
  lost: 'lost',
}

function readDispute(found: Stripe.Dispute): ListedDispute {
  const { balance_transactions: movements, evidence_details: evidence, charge } = found
  // Counted and not added up, since after a currency conversion what comes back differs from what left.
  const isWithdrawn = sum(movements.map(({ amount }) => Math.sign(amount))) < 0
  // A network prevents a chargeback either by refusing it or by refunding the payer at once.
  const prevented = isWithdrawn ? 'lost' : 'closed'
  return {
    reference: found.id,
    status: found.status === 'prevented' ? prevented : (STATUSES[found.status] ?? 'open'),
    reason: found.reason,
    amountCents: found.amount,
    withdrawnCents: isWithdrawn ? found.amount : 0,
    feeCents: sum(movements.map(({ fee }) => fee)),
    feeCurrency: toCurrency((movements[0] ?? found).currency),
    openedAt: found.created * SECOND,
    dueAt: evidence.due_by ? evidence.due_by * SECOND : null,
    fingerprint: typeof charge === 'string' ? null : charge.payment_method_details?.card?.fingerprint,
  }
}

export function stripeReversals(stripe: StripeClient): Pick<RemoteGateway, 'readReversals' | 'listReversed'> {
  const { sdk } = stripe
  return {
    async readReversals({ reference }) {
      const disputes: ListedDispute[] = []
      const list = sdk.disputes.list({ payment_intent: reference, expand: ['data.charge'], limit: 100 })
      for await (const each of listAll(stripe, list)) disputes.push(readDispute(each))
      return { disputes, refunds: await listRefunds(stripe, reference) }
    },

    // The lists have what is new. Only events tell of a change to something older, and they last 30 days.
    async *listReversed(since) {
      const recent = { created: { gte: Math.floor(since / SECOND) }, limit: 100 }
      const lists: (() => AsyncIterable<Stripe.Dispute | Stripe.Refund | Stripe.Event>)[] = [
        () => sdk.disputes.list(recent),
        () => sdk.refunds.list(recent),
        () => sdk.events.list({ ...recent, type: 'charge.dispute.*' }),
        () => sdk.events.list({ ...recent, type: 'refund.failed' }),
      ]
      for (const list of lists) {
        for await (const each of listAll(stripe, list())) {
          const changed = each.object === 'event' ? each.data.object : each
          if ('payment_intent' in changed && typeof changed.payment_intent === 'string') yield changed.payment_intent
        }
      }
    },
  }
}
