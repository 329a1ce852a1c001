import type { Brand } from '#views/messages/brand'
import { counted } from '#views/messages/grammar.en'

export const marketing = ({ product }: Brand) => ({
  title: 'Rewards',
  program: `${product} Rewards`,
  headline: 'Your next free coffee starts with this one',
  lead: 'Every order earns Stars, and Stars buy the things you came in for. Joining is free.',
  join: 'Join now',
  joinInApp: 'Join in the app',
  yourStars: 'See your Stars',
  stepsTitle: 'Getting started',
  steps: {
    join: { title: 'Create an account', text: 'A name, an email address and a password are all it takes.' },
    order: { title: 'Order as you like', text: 'Sign in when you order, and the Stars arrive as you pay.' },
    redeem: { title: 'Spend your Stars', text: 'Pick a reward in your cart, and choose the item it goes on.' },
  },
  seeRates: 'See what you earn',
  tiersTitle: 'What your Stars buy',
  benefitsTitle: 'More than a free cup',
  benefits: {
    freebies: {
      title: 'Fun freebies',
      text: 'Treats that turn up between your rewards.',
      more: 'See the freebies',
      slides: [
        { title: 'Tell us your birthday', text: 'Add it to your profile, and look out for a treat when it comes.' },
        { title: 'Coupons on your home page', text: 'When one is yours, it waits there until you use it.' },
        { title: 'Make it yours', text: 'Stars can pay for the extras, too.' },
      ],
    },
    ahead: {
      title: 'Order & pay ahead',
      text: 'Order on the way, and walk past the line.',
      more: 'See how it works',
      slides: [
        { title: 'Ready when you are', text: 'Choose a store and a time, then watch your order being made.' },
        { title: 'Keep your favorites', text: 'Save a drink just as you take it, down to the last pump.' },
        { title: 'The same again', text: 'One tap puts a whole earlier order back in your cart.' },
      ],
    },
    faster: {
      title: 'Get to free faster',
      text: 'Challenges and events pile on the Stars.',
      more: 'See the ways',
      slides: [
        { title: 'Bonus Star challenges', text: 'Opt in, finish the challenge, and collect the bonus.' },
        { title: 'Days that count for more', text: 'During an event, every order earns extra.' },
        { title: 'Nothing is rounded away', text: 'A part of a Star carries over to your next order.' },
      ],
    },
  },
  ways: {
    title: 'Ways to pay',
    rate: (stars: number) => `${counted(stars, 'Star')} per dollar`,
    asYouGo: { title: 'Pay as you go', text: 'Use a bank card or another saved payment method.' },
    withCard: { title: 'Add funds first', text: `Load your ${product} Card, then pay with it.` },
  },
  partnersTitle: 'Offers from our partners',
  questions: { title: 'Questions?', text: 'We have answered the ones we hear most.', link: 'Read the answers' },
  terms: {
    earning:
      'Stars are earned on what you pay after discounts, before tax and tip. Loading a card and buying gift cards earn none.',
    redeeming: 'A reward applies to one item. Where it has a limit, you pay whatever is above it.',
    expiry: (months: number) =>
      `Stars expire on the first of the month that follows ${counted(months, 'full month')} from when they were earned, except in regions where they don't expire.`,
  },
})
