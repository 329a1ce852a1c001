import { counted } from '#views/messages/grammar.en'

const keepOrdering = 'Every order that qualifies counts. Follow along on your Rewards page.'
const watchForMore = 'There will be more. Watch for them on your Rewards page.'

export const offers = {
  title: 'Offers for you',
  benefits: {
    amount: (amount: string) => `${amount} off`,
    percent: (percent: number) => `${percent}% off`,
    item: 'One item free',
    itemUpTo: (amount: string) => `One item free, up to ${amount}`,
    stars: (stars: number) => counted(stars, 'bonus Star'),
    challenge: (stars: number, orders: number) => `${counted(stars, 'bonus Star')} for ${counted(orders, 'order')}`,
    multiplier: (times: number) => `${times}× Stars`,
  },
  terms: {
    products: (names: string) => `On ${names}`,
    minimum: (amount: string) => `Orders of ${amount} or more`,
    stores: 'At selected stores',
    until: (date: string) => `Through ${date}`,
  },
  steps: (done: number, orders: number) => `${done} of ${counted(orders, 'order')}`,
  inCart: 'Use it in your cart',
  joined: "You're in",
  join: 'Count me in',
  joinNamed: (title: string) => `Count me in: ${title}`,
  orderNow: 'Order now',
  seeRewards: 'See your rewards',
  promo: {
    title: 'Have a code?',
    label: 'Promo code',
    redeem: 'Redeem',
    success: 'Success!',
    failure: 'Uh oh!',
    saved: (title: string) => `${title} is saved to your account. Apply it in your cart.`,
    joined: (title: string) => `You're in: ${title}.`,
    starsAdded: (stars: number) => `We've added ${counted(stars, 'Star')} to your balance.`,
    delay: 'It could take up to 24 hours for the Reward to show up.',
  },
  customerService: 'Customer service',
  optIn: {
    success: { title: "Success! You're in.", text: keepOrdering },
    'success-multiplier': {
      title: "You're ready to go!",
      text: 'Order during the event, and your extra Stars arrive with each order.',
    },
    'active-external': { title: "You've already started!", text: keepOrdering },
    'active-choice': { title: "You're already playing!", text: keepOrdering },
    'active-multiplier': { title: "You've already activated this event!", text: 'All that is left to do is order.' },
    expired: { title: 'This offer expired.', text: watchForMore },
    'expired-multiplier': { title: 'This event is over.', text: watchForMore },
    error: {
      title: 'Uh oh!',
      text: "We're working on this issue, so please try again soon. For immediate help, please visit our customer service page.",
    },
  },
}
