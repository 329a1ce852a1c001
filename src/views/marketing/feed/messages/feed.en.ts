import type { Brand } from '#views/messages/brand'
import { counted } from '#views/messages/grammar.en'

export const feed = ({ product }: Brand) => ({
  title: 'Home',
  greetings: {
    morning: { plain: 'Good morning', named: (name: string) => `Good morning, ${name}` },
    afternoon: { plain: 'Good afternoon', named: (name: string) => `Good afternoon, ${name}` },
    evening: { plain: 'Good evening', named: (name: string) => `Good evening, ${name}` },
  },
  seasons: {
    default: { member: 'What can we make for you?' },
    winter: { member: "It's cold out. Let's warm those hands." },
    backTo: { member: `It's good to have you back at ${product}.`, guest: `There's a cup for you at ${product}.` },
    summerOne: {
      member: 'The days are long. Your usual, over ice?',
      guest: 'The days are long. Find your summer drink.',
    },
    summerTwo: { member: 'We saved you some shade.', guest: 'Come in out of the heat.' },
    autumnOne: { member: "There's a first hint of fall in the air." },
    autumnTwo: { member: 'Sweater on, cup in hand.' },
    holiday: { member: "It's the season for something warm." },
  },
  details: 'Details',
  rewardsYouCanGet: 'Rewards you can get with Stars',
  load: { title: 'Load your card', text: "It's running low" },
  getCard: { title: 'Get a card', text: 'Load it once, then pay in a tap' },
  again: { title: 'Order again', text: 'Your recent orders' },
  usuals: 'Your usual',
  allFavorites: 'All favorites',
  tasksTitle: 'Get started',
  tasks: {
    MOP: {
      open: { title: 'Order ahead', text: 'Place your first order, and skip the line.' },
      done: { title: 'You ordered ahead', text: "Next time, it's one tap from Previous." },
    },
    Purchase: {
      open: { title: 'Pay in store', text: 'Scan your barcode at the register.' },
      done: { title: 'You paid in store', text: 'Every scan earns Stars.' },
    },
    SvcReload: {
      open: { title: 'Add money to your card', text: 'Load it once, then pay in a tap.' },
      done: { title: 'You added money', text: 'Auto reload can keep it topped up.' },
    },
  },
  forYou: 'For you',
  news: "What's new",
  failed: 'Something unexpected went wrong. Please try refreshing the page.',
  orderNow: 'Order now',
  daysLeft: (days: number) => (days === 0 ? 'Today' : `${counted(days, 'day')} left`),
  expiring: (stars: number, date: string) => ({
    title: `${counted(stars, 'Star')} will expire on ${date}`,
    text: 'Choose a reward in your cart. Your oldest Stars are spent first.',
  }),
  tierEnding: (stars: number, reward: string) => ({
    title: `Use your ${stars}-Star reward`,
    text: `${reward}: it's yours now, but once your oldest Stars expire you won't have enough.`,
  }),
  watch: (title: string) => `Watch the video: ${title}`,
  stores: {
    title: 'Choose your store',
    lead: "You'll see its prices and what it has today.",
    nearMe: 'Near me',
    all: 'All stores',
  },
  earnMore: 'Earn a few more, and you can spend them on a reward.',
  scan: 'Scan',
  addCard: 'Add Card',
  welcome: {
    title: (name: string) => `Welcome, ${name}`,
    text: `Your ${product} Card is ready. Add money, order ahead or scan in store, and the Stars will follow.`,
    close: "Let's go",
  },
  benefitsTitle: 'Better as a member',
  howItWorks: 'How Rewards work',
  benefits: [
    { title: 'Free drinks and food', text: 'Every order earns Stars to spend on the menu.' },
    { title: 'Your usual in a tap', text: 'Keep favorites, and repeat any recent order.' },
    { title: 'Pay with your phone', text: 'Load a card once, then scan and go.' },
    { title: 'Offers of your own', text: 'Coupons and bonus Stars arrive on your home page.' },
  ],
  startHere: 'Start here',
  onTheWay: { title: 'Order on the way', body: "Choose, pay, and it's on the counter when you walk in." },
  haveCard: {
    title: `Have a ${product} Card?`,
    body: 'Register it to protect its balance and earn Stars.',
    register: 'Register card',
    sheetTitle: 'Register your card',
    sheetText: 'A card belongs to an account. Join or sign in, and we will take you straight to it.',
  },
})
