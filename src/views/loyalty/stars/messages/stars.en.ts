import type { Brand } from '#views/messages/brand'
import { counted } from '#views/messages/grammar.en'

export const stars = (brand: Brand) => ({
  title: 'Rewards',
  count: (count: number) => counted(count, 'Star'),
  upTo: (amount: string) => `Up to ${amount}`,
  progress: {
    unit: (count: number): string => (count === 1 ? 'Star' : 'Stars'),
    next: (count: number, reward: string) => `${counted(count, 'Star')} to your next reward: ${reward}`,
    all: 'Every reward is within reach.',
  },
  withLimit: (text: string, amount: string) => `${text} Up to ${amount}.`,
  ready: 'Ready',
  expiring: {
    title: 'Expiring Stars',
    expired: 'Recently expired',
    none: 'None of your Stars are due to expire.',
    oldestFirst: 'A reward always uses your oldest Stars first.',
  },
  statement: {
    title: 'Star statement',
    lead: 'Every Star that has come or gone, newest first.',
    latest: 'Latest Stars',
    all: 'Full statement',
    none: 'Your first order brings your first Stars.',
    balance: (stars: string) => `Balance ${stars}`,
    kinds: {
      earned: () => 'Purchase',
      bonus: (cause: string) => `Bonus: ${cause}`,
      redeemed: (reward: string) => `Reward: ${reward}`,
      returned: (reward: string) => `Given back: ${reward}`,
      reclaimed: (cause: string) => (cause ? `Taken back for a refund: ${cause}` : 'Taken back for a refund'),
      expired: () => 'Expired',
      withheld: () => 'Taken back: the payment was reversed',
      restored: () => 'Given back: the dispute ended',
      adjusted: (reason: string) => (reason ? `Adjusted by us: ${reason}` : 'Adjusted by us'),
    },
    causes: {
      opening: 'Opening balance',
      inherited: 'Owed by an earlier account with this email address',
      partner: 'Linked partner',
      transfer: 'Points transferred from a partner',
    },
  },
  how: {
    title: 'How it works',
    earn: 'Earning',
    rates: (stars: number, withCard: number) =>
      `You earn ${counted(withCard, 'Star')} per dollar with a ${brand.product} Card, and ${counted(stars, 'Star')} per dollar when you pay another way.`,
    fractions: 'A part of a Star carries over to your next order.',
    spend: 'Spending',
    combine: 'Rewards and coupons together',
    combining:
      'Each reward goes on an item of its own. One coupon or discount then applies to the rest: whichever saves you most.',
    expire: 'Expiry',
    warning: (days: number) => `We email you ${counted(days, 'day')} before.`,
    forGood: "The Stars that you earn now don't expire.",
    refund: 'Refunds',
    refunding:
      "A refund returns the Stars that you spent on those items, and takes back the ones they earned. If you've spent those already, your next Stars make up the difference.",
  },
  email: {
    subject: (count: number, date: string) => `${counted(count, 'Star')} will expire on ${date}`,
    text: (balance: number) =>
      `You have ${counted(balance, 'Star')} with ${brand.product}. Choose a reward in your cart, and the oldest are spent first.`,
    action: 'See your rewards',
  },
})
