import type { Brand } from '#views/messages/brand'

export const order = ({ product }: Brand) => ({
  title: 'Your order',
  placedTitle: 'Order placed',
  placedText: 'The store has it, and your receipt is on its way by email.',
  number: (code: string) => `Order ${code}`,
  headline: {
    placed: (name: string) => `Thanks, ${name}. You're in the queue.`,
    preparing: (name: string) => `We're making it now, ${name}.`,
    ready: (name: string) => `It's ready, ${name}!`,
    picked_up: (name: string) => `Enjoy, ${name}.`,
    cancelled: () => 'This order was cancelled.',
  },
  lapsed: 'The time for this order has passed.',
  readyBy: (time: string) => `Ready by about ${time}`,
  progress: 'Progress',
  statuses: {
    placed: 'Placed',
    preparing: 'Preparing',
    ready: 'Ready',
    picked_up: 'Picked up',
    cancelled: 'Cancelled',
  },
  receipt: 'Receipt',
  quantity: (quantity: number, name: string) => (quantity > 1 ? `${quantity} × ${name}` : name),
  ownCard: (lastFour: string) => `${product} Card ending in ${lastFour}`,
  refundedTo: (tender: string) => `Refunded to ${tender}`,
  refundedItems: (items: string) => `Refunded items: ${items}`,
  refundTiming: `A refund reaches a ${product} Card at once, and a bank card or wallet within a few days.`,
  fullReceipt: 'Full receipt',
  receiptAndTip: 'Receipt and tip',
  cancel: {
    open: 'Cancel order',
    title: 'Cancel this order?',
    text: "We'll refund everything to the way that you paid.",
    confirm: 'Cancel and refund',
    done: 'Your order is cancelled and refunded.',
  },
  refundEmail: {
    subject: (amount: string, code: string) => `${amount} refunded for ${product} order ${code}`,
    heading: 'Your refund is on its way',
    cancelled: 'Your order was cancelled',
    lead: (amount: string, store: string) =>
      `We've refunded ${amount} of your order at ${store}, to the way that you paid.`,
    view: 'View your receipt',
  },
  lateEmail: {
    subject: `Your ${product} order wasn't placed`,
    lead: (amount: string) =>
      `Your payment wasn't confirmed in time, so we didn't place your ${amount} order. Anything that was charged for it is refunded in full.`,
    again: 'Order again',
  },
  orderMore: 'Order something else',
  emailSubject: (code: string) => `Your ${product} receipt, order ${code}`,
  emailHeading: (name: string) => `Thanks, ${name}`,
  emailLead: (store: string, time: string) => `Your order at ${store} will be ready by about ${time}.`,
  follow: 'Follow your order',
})
