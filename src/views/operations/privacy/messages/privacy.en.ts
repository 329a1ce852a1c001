import type { Brand } from '#views/messages/brand'

export const privacy = ({ product }: Brand) => ({
  save: 'Save',
  saved: 'Your choices are saved',
  gpc: 'Your browser sends Global Privacy Control, and we honor it as a request not to share.',
  advertisement: (postalAddress: string) => `This is an advertisement from ${product}, ${postalAddress}.`,
  topics: {
    brand: { label: `${product} news`, hint: 'New drinks, new stores and what is in season.' },
    general: { label: 'Offers and promotions', hint: 'The offers that go to everyone.' },
    personalized: { label: 'Personalized offers', hint: 'Chosen from what you order.' },
  },
  email: {
    title: 'Communication preferences',
    lead: (email: string) => `What may we send to ${email}?`,
    always: 'Receipts and messages about your account are always sent.',
    unconfirmed: 'These start once you have confirmed your email address.',
    barred: "Off, because you've asked us not to share your information.",
  },
  unsubscribe: {
    question: { promotional: 'Stop promotional emails?', personalized: 'Stop personalized emails?' },
    receiptsStay: "You'll still get receipts.",
    submit: 'Unsubscribe',
    doneTitle: "You're unsubscribed",
    done: {
      promotional: `You won't get promotional emails from ${product} any more.`,
      personalized: `You won't get personalized emails from ${product} any more.`,
    },
    failedTitle: "Can't unsubscribe",
    withAnAccount: 'If you have an account, you can manage your email preferences there.',
    change: 'Change your preferences',
  },
  doNotShare: {
    title: 'Do not share my personal information',
    lead: `Give your email address, and ${product} will use what it knows about you only to serve you: no personalized offers, and no measuring of your visits.`,
    effect: 'Turns off personalized offers and the measuring of your visits.',
    email: 'Email',
    submit: 'Submit',
    doneTitle: 'We got your submission',
    doneText: 'If we know that email address, your preferences are noted.',
  },
  cookies: {
    title: 'Cookie preferences',
    lead: 'Every cookie here is our own. There are no advertising cookies.',
    necessary: { label: 'Necessary', hint: 'They keep your cart, your sign-in and these choices.' },
    measurement: { label: 'Measurement', hint: 'Lets us count which steps of ordering people finish.' },
  },
  settings: {
    title: 'Privacy',
    sessions: { title: "Where you're signed in", text: 'See your sessions, and end any of them.' },
    cookies: 'For this browser.',
    deletion: 'For good, with everything personal in it.',
    data: { title: 'Your data', text: 'Everything that we hold about you, as one file.', submit: 'Download my data' },
  },
  deletion: {
    title: 'Delete your account',
    balance: (amount: string, lastFour: string) => `You still have ${amount} on the card ending in ${lastFour}.`,
    refundAdvice:
      'Write down what follows in case a refund reaches a card later: the number pays in a store, and with its code the card can join a new account.',
    balanceAdvice:
      'Your balance stays yours. Spend it first, or write down what follows: the number pays in a store, and with its code the card can join a new account.',
    keep: (number: string, pin: string | null) =>
      pin ? `Card number ${number}, security code ${pin}` : `Card number ${number}`,
    frozenBy: {
      owner:
        '(You froze this card. Deleting your account unfreezes it, so if someone else may have it, report it lost first.)',
      staff: "(We froze this card. It won't pay or join an account until our support team unfreezes it.)",
    },
    giftAdvice: 'Nobody has claimed these gifts yet, and we emailed them to nobody. Copy each link: it keeps working.',
    giftLink: (name: string) => `Link to the gift for ${name}`,
    seeCards: 'See cards',
    goes: 'Your name, email address, sign-in details, payment methods, addresses, favorites and Stars are erased.',
    stays:
      'Our books keep the amounts of your orders and payments, with nothing that names you. A gift that you sent still says who it is from.',
    remembered:
      'We keep a scrambled code (a keyed hash) made from each email address that you used, and not the address. It remembers when you joined, which once-a-member offers you had and any Stars that you owe, should you join again, and it stops our newsletters.',
    understood: "I understand that this can't be undone",
    submit: 'Delete my account',
    doneTitle: 'Your account is deleted',
    doneText: "You're welcome back any time, as a guest or a member.",
  },
})

export const partnerNumber = ({ product }: Brand) => ({
  title: 'Partner number',
  hint: `If you work for ${product}, your employee number.`,
  current: (number: string) => `Your partner number is ${number}.`,
  saved: 'Partner number saved',
  remove: 'Remove',
  removed: 'Partner number removed',
})
