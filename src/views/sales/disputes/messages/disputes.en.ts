import type { DisputeEvent, DisputeFile, DisputeStatus } from '#model/dispute'

const statuses: Record<DisputeStatus, string> = {
  inquiry: 'Inquiry',
  open: 'Open',
  won: 'Won',
  lost: 'Lost',
  closed: 'Closed',
}

const headlines: Record<DisputeStatus, (amount: string) => string> = {
  inquiry: (amount) => `A customer has questioned a payment of ${amount}`,
  open: (amount) => `A payment of ${amount} was charged back`,
  won: (amount) => `You won a dispute over ${amount}`,
  lost: (amount) => `You lost a dispute over ${amount}`,
  closed: (amount) => `A dispute over ${amount} ended without a chargeback`,
}

const explanations: Record<DisputeStatus, string> = {
  inquiry: 'Nothing has been taken. Answer it or refund the payment, or it may become a chargeback.',
  open: "The provider holds the money until it decides. We took back what was unspent and the Stars that it earned. Send the evidence from the provider's dashboard, or you lose by default.",
  won: 'The money is back. The customer has their balance and Stars again, and can use this payment method.',
  lost: 'The money is gone for good. What was unspent stays taken back, with the Stars that it earned.',
  closed: 'Nothing is taken from you or from the customer.',
}

const bought: Record<DisputeFile['bought']['kind'], string> = {
  order: 'An order',
  reload: 'A card reload',
  gift: 'eGifts',
  unmatched: 'Not known: the purchase was lost in a restore',
  nothing: 'Nothing: the purchase was undone',
}

const events: Record<DisputeEvent['kind'], (detail: string) => string> = {
  joined: () => 'The customer opened an account',
  earlierPayment: (reference) => `The same card or wallet made an undisputed payment (${reference})`,
  ordered: (items) => `Ordered ${items}`,
  ready: () => 'The order was made',
  pickedUp: () => 'The order was picked up',
  loaded: (lastFour) => `Added to the customer's card ending in ${lastFour}`,
  giftBought: (recipient) => `Bought an eGift for ${recipient || 'a recipient'}`,
  giftClaimed: (recipient) => `The eGift for ${recipient || 'a recipient'} was added to an account`,
  spent: () => 'Spent from this payment',
  refunded: () => 'Refunded',
}

export const disputes = {
  title: 'Disputes',
  lead: 'Payments that customers have questioned with their bank or PayPal. Those that need an answer come first.',
  empty: {
    title: 'No disputes',
    text: 'When a customer disputes a payment, it appears here and the owners get an email.',
  },
  anyStatus: 'Any status',
  statuses,
  headlines,
  explanations,
  bought,
  events,
  reason: (word: string) => word.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase()),
  utc: (time: string) => `${time} UTC`,
  answerBy: (time: string) => `Answer by ${time}.`,
  labels: {
    method: 'Paid with',
    status: 'Status',
    reason: 'Reason',
    opened: 'Opened',
    due: 'Answer by',
    amount: 'Disputed',
    recovered: 'Taken back from cards',
    fee: 'Fee',
    stars: 'Stars taken back',
    customer: 'Customer',
    bought: 'Paid for',
    paid: 'Payment',
    paymentReference: 'Payment at the provider',
    reference: 'Dispute at the provider',
    time: 'When',
    event: 'What happened',
    store: 'Store',
    eventAmount: 'Amount',
  },
  noCustomer: 'An account that has been deleted',
  details: 'Details',
  history: 'Evidence',
  download: 'Download evidence',
  evidenceTitle: (brand: string, reference: string) => `${brand}: evidence for dispute ${reference}`,
  view: 'View the dispute',
  block: {
    text: 'This payment method is refused, whoever enters it.',
    lift: 'Allow it again',
    liftText: 'Allow it only if you know the customer and the dispute was a misunderstanding.',
    lifted: 'The payment method can be used again',
  },
  sandbox: {
    title: 'Sandbox processor',
    lead: "Plays a payment provider's dashboard. Dispute or refund a charge here, and the app hears of it by an event.",
    open: 'Play a dispute',
    empty: { title: 'No charges yet', text: 'Pay for an order, a reload or an eGift with a bank card first.' },
    refunded: (amount: string) => `${amount} refunded`,
    refund: 'Refund here',
    refundAmount: 'Amount to refund',
    moves: {
      inquiry: 'Ask about it',
      open: 'Charge it back',
      won: 'Chain wins',
      lost: 'Chain loses',
      closed: 'Drop it',
    },
    played: 'The processor has told the app',
  },
}

export const disputeProblems = {
  PAYMENT_DISPUTED:
    "The customer's bank has already taken this payment back, so a refund would pay them twice. See Disputes.",
  DISPUTE_CANNOT_MOVE: "A dispute can't go to that status from where this charge stands.",
  AMOUNT_EXCEEDS_CHARGE: 'Enter an amount above zero, and no more than is left of the charge.',
}
