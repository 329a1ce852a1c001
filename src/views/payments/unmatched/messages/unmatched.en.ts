import type { Comparison, PaidFor, Settlement, UnmatchedStatus } from '#model/unmatched-payment'
import { counted } from '#views/messages/grammar.en'

const paidFor: Record<PaidFor, string> = { order: 'Order', reload: 'Card reload', gift: 'eGifts' }
const purchases: Record<PaidFor, string> = { order: 'order', reload: 'card reload', gift: 'eGift purchase' }
const providers: Record<Comparison['provider'], string> = { stripe: 'Stripe', paypal: 'PayPal' }

const statuses: Record<UnmatchedStatus, string> = {
  open: 'To settle',
  refunded: 'Refunded',
  kept: 'Kept',
  repaid: 'Paid back in cash',
}

const ways: Record<Settlement, { label: string; hint: string }> = {
  refunded: { label: 'Refund', hint: 'The provider pays it back to the card or wallet. Choose this if in doubt.' },
  kept: {
    label: 'Keep the money',
    hint: 'They had their order, or you have put the money on their card again. It is booked as income, with no store or tax.',
  },
  repaid: { label: 'Record as paid back in cash', hint: 'You have already given them the money yourself.' },
}

export const unmatched = {
  title: 'Unmatched',
  pageTitle: 'Unmatched payments',
  lead: 'Customers made these payments, but what they bought was lost when the database was restored. Refund each, or say how else it was settled.',
  waiting: (count: number) =>
    `${counted(count, 'payment')} that the books had lost ${count === 1 ? 'needs' : 'need'} settling`,
  open: 'See the payments',
  empty: { title: 'Nothing to settle', text: 'After a restore, payments that only your providers know appear here.' },
  search: 'Order id, reference, last four or email',
  labels: { payment: 'Payment', paidFor: 'For', member: 'Member', status: 'Status', amount: 'Amount' },
  paidFor,
  statuses,
  chargedBack: 'Charged back',
  settledBy: (email: string) => `By ${email}`,
  refundedPart: (amount: string) => `${amount} refunded`,
  compared: ({ provider }: Comparison, time: string) =>
    `${providers[provider]}'s payments were last compared with the books on ${time}.`,
  notCompared: ({ provider }: Comparison) =>
    `${providers[provider]}'s payments have not been compared with the books yet.`,
  paypalLag: 'PayPal takes up to three hours to list a payment.',
  settleSelected: 'Settle selected',
  settleAll: (count: number, kind: PaidFor) => `Settle ${counted(count, purchases[kind])}`,
  play: 'Play a lost payment',
  played: 'The sandbox took a payment that the books had no record of',
  noneChosen: 'Select at least one payment that is still to settle.',
  settle: {
    title: (count: number) => `Settle ${counted(count, 'payment')}`,
    lead: (total: string) => `${total} in all. This can't be undone.`,
    notDelivered: 'A lost reload is not on its card, and a lost eGift no longer opens.',
    how: 'How is it settled?',
    ways,
    done: (count: number, how: Settlement) => `${counted(count, 'payment')}: ${statuses[how].toLowerCase()}`,
    skipped: (count: number) => `${count} left alone: already settled, or charged back and so not to be paid in cash.`,
  },
}
