import type { Brand } from '#views/messages/brand'
import { counted } from '#views/messages/grammar.en'

const moreStars = (percent: number): string => (percent === 100 ? 'Double Stars' : `${percent}% more Stars`)

export const partners = ({ product }: Brand) => ({
  title: (name: string) => `${product} Rewards and ${name}`,
  headline: 'Two programs, one good habit',
  lead: (name: string) => `Link your ${name} account, and get more from the coffee you already drink.`,
  linked: (name: string) => `Your ${name} account is linked.`,
  link: 'Link accounts',
  relink: 'Link again',
  order: 'Order now',
  benefits: 'See benefits',
  back: 'Back to Partnership page',
  visit: (name: string) => `Visit ${name}`,
  perksTitle: 'What you get',
  perks: {
    stay: (name: string, percent: number) => ({
      title: moreStars(percent),
      text: `Earn extra Stars on your orders during a stay with ${name}.`,
    }),
    week: (points: string, purchases: number) => ({
      title: `${points} hotel points`,
      text: `Make ${counted(purchases, 'purchase')} with us in a partner week.`,
    }),
    transfer: (points: string) => ({
      title: 'Points into Stars',
      text: `Every ${points} points that you transfer become a Star.`,
    }),
    reloads: (name: string, min: string) => ({
      title: 'Miles on reloads',
      text: `Earn ${name} miles when you add ${min} or more to your card.`,
    }),
    cashBack: (name: string, percent: number) => ({
      title: `${percent}% cash back`,
      text: `${name} pays you ${percent}% back on your orders with us.`,
    }),
    points: (name: string) => ({ title: 'Points on orders', text: `Earn ${name} points as well as Stars.` }),
    bonus: (percent: number) => ({ title: moreStars(percent), text: `Earn ${percent}% more Stars on every order.` }),
  },
  stepsTitle: 'Getting started',
  steps: {
    theirs: (name: string) => ({ title: `Join ${name}`, text: "If you're already a member, you're set." }),
    ours: { title: `Join ${product} Rewards`, text: "It's free, and takes a minute." },
    link: (name: string) => ({ title: 'Link the two', text: `Approve the link at ${name}, and come straight back.` }),
  },
  termsTitle: 'Terms',
  terms: {
    stay: (name: string, hours: number, cap: string, yearStart: string) =>
      `The ${name} offer is for US members at US stores. Accounts must be linked ${counted(hours, 'hour')} before a stay. Stays earn at most ${cap} extra Stars in a program year, counted from ${yearStart}.`,
    week: (points: string, purchases: number, min: string) =>
      `${counted(purchases, 'purchase')} of at least ${min} each in a partner week earn ${points} points, once a week, credited within 2 business days.`,
    transfer: (min: string, max: string, step: number) =>
      `A transfer is at least ${min} points, in steps of ${step}, up to ${max} a day, and can't be cancelled.`,
    general: (name: string) =>
      `The ${name} offer applies while your accounts are linked. We tell ${name} the amounts that count toward it, and ${name} pays any miles, points or cash back under its own terms.`,
  },
  unlink: (name: string) => ({
    title: 'Unlink accounts',
    text: `You'll stop earning with ${name}. You keep the Stars that you have.`,
    confirm: 'Yes, unlink',
  }),
  redirect: {
    title: 'Almost done',
    text: (name: string) => `We're taking you to ${name} to approve the link.`,
    cancel: 'Not now',
  },
  outcomes: {
    success: { title: "You're all set", text: (name: string) => `Your ${name} account is now linked.` },
    'already-linked': { title: 'Already linked', text: (name: string) => `Your ${name} account was linked earlier.` },
    unlinked: {
      title: 'Your accounts are unlinked',
      text: (name: string) => `You can link to ${name} again at any time.`,
    },
    'not-linked': {
      title: "Your accounts aren't linked",
      text: (name: string) => `There is no ${name} link to remove.`,
    },
    error: {
      title: 'Hmm.',
      text: (_name: string) => "Something didn't go as planned, but we're on it! Please try again.",
    },
  },
  missing: {
    title: "This partnership isn't available",
    text: 'There are other ways to earn.',
    stillLinked: (name: string) => `This offer has ended, and your ${name} account is still linked. You can unlink it.`,
    onward: 'Explore Rewards',
  },
  sandbox: {
    title: (name: string) => `Sandbox: ${name}`,
    question: `Link this membership to ${product} Rewards?`,
    number: 'Membership number',
    note: (name: string) => `In demo mode, this page stands in for ${name}.`,
  },
})
