import { z } from 'zod'
import { type DisputeStatus, isChargedBack } from '#model/dispute'
import { sum, toCurrency } from '#model/money'
import type { ListedDispute } from '../gateway.js'
import type { PayPalClient } from './client.js'
import { amount, instant, type movement, toCents } from './order.js'

const FOR_THE_BUYER = ['RESOLVED_BUYER_FAVOUR', 'ACCEPTED']

/** `invoice_number` is the key that we gave the charge, and `seller_transaction_id` is its capture. */
export const disputedTransactions = z
  .array(
    z.object({
      invoice_number: z.string().optional(),
      seller_transaction_id: z.string().optional(),
      gross_amount: amount.optional(),
    }),
  )
  .default([])

const dispute = z.object({
  dispute_id: z.string(),
  create_time: instant,
  reason: z.string().default('OTHER'),
  status: z.string(),
  dispute_life_cycle_stage: z.string().optional(),
  dispute_amount: amount,
  disputed_transactions: disputedTransactions,
  dispute_outcome: z.object({ outcome_code: z.string(), amount_refunded: amount.optional() }).optional(),
  seller_response_due_date: instant.optional(),
  money_movements: z
    .array(z.object({ affected_party: z.string(), type: z.string(), reason: z.string(), amount }).partial())
    .default([]),
})
type Dispute = z.output<typeof dispute>

const page = z.object({
  items: z.array(z.object({ dispute_id: z.string() })).default([]),
  links: z.array(z.object({ rel: z.string(), href: z.url() })).default([]),
})

/** The list has only summaries, so each dispute is then read whole. */
export async function* listDisputes(paypal: PayPalClient, filter: Record<string, string>): AsyncGenerator<Dispute> {
  let query: string | undefined = `?${new URLSearchParams({ ...filter, page_size: '50' })}`
  while (query) {
    const path: string = `/v1/customer/disputes${query}`
    const { items, links } = await paypal.expect(page, { method: 'GET', path })
    for (const { dispute_id: id } of items)
      yield await paypal.expect(dispute, { method: 'GET', path: `/v1/customer/disputes/${encodeURIComponent(id)}` })
    const next = links.find(({ rel }) => rel === 'next')
    query = next && new URL(next.href).search
  }
}

/** As it bears on one capture. One dispute can name several, and its fee goes with the first. */
export function readDispute(found: Dispute, captureId: string, refunds: z.output<typeof movement>[]): ListedDispute {
  const { disputed_transactions: transactions, create_time: openedAt } = found
  const position = transactions.findIndex((each) => each.seller_transaction_id === captureId)
  const own = transactions.length > 1 ? transactions[position]?.gross_amount : undefined
  const amountCents = toCents(own ?? found.dispute_amount)

  // A seller who settles by a refund has that listed with the order too, and it must not count twice.
  const settledCents = sum(
    refunds.map((each) =>
      each.status === 'COMPLETED' && (each.create_time ?? 0) >= openedAt ? toCents(each.amount) : 0,
    ),
  )
  const awardedCents = Math.min(amountCents, toCents(found.dispute_outcome?.amount_refunded ?? found.dispute_amount))
  const takenCents = Math.max(0, awardedCents - settledCents)
  const status = readStatus(found, takenCents)

  const fees = found.money_movements.filter((each) => each.affected_party === 'SELLER' && each.reason?.endsWith('_FEE'))
  const feeCents = sum(fees.map((fee) => (fee.amount ? toCents(fee.amount) * (fee.type === 'CREDIT' ? -1 : 1) : 0)))
  return {
    reference: found.dispute_id,
    status,
    reason: found.reason.toLowerCase(),
    amountCents: isChargedBack(status) ? takenCents : amountCents,
    withdrawnCents: isChargedBack(status) ? takenCents : 0,
    feeCents: position > 0 ? 0 : feeCents,
    feeCurrency: toCurrency((fees[0]?.amount ?? found.dispute_amount).currency_code),
    openedAt,
    dueAt: found.seller_response_due_date ?? null,
  }
}

function readStatus(
  { status, dispute_life_cycle_stage: stage, dispute_outcome }: Dispute,
  takenCents: number,
): DisputeStatus {
  if (status !== 'RESOLVED') return stage === 'INQUIRY' ? 'inquiry' : 'open'
  if (FOR_THE_BUYER.includes(dispute_outcome?.outcome_code ?? '')) return takenCents > 0 ? 'lost' : 'closed'
  return stage === 'INQUIRY' ? 'closed' : 'won'
}
