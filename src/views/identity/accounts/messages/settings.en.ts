import { nameErrors } from './entry.en.js'

export const personal = {
  title: 'Personal',
  profile: 'Name, birthday and country',
  profileTitle: 'Profile',
  profileLead: 'Your first name is the one that we call out at pickup.',
  unconfirmed: 'Not confirmed',
  partner: 'Partner number',
  partnerText: 'For our own staff, to get their discount',
  birthday: 'Birthday (optional)',
  countryHint: 'New digital cards are in its currency. The cards that you have keep theirs.',
  birthdayHint: "We don't ask for the year.",
  noBirthday: 'No birthday yet',
  month: 'Month',
  day: 'Day',
  save: 'Save',
  saved: 'Your profile is saved.',
  errors: { ...nameErrors, birthday: 'Choose a month and a day that go together, or leave both empty.' },
}

export const accountSettings = {
  title: 'Settings',
  security: 'Sign-in and security',
  choices: 'Your choices',
  communication: { title: 'Communication preferences', text: 'What we email you about' },
  privacy: { title: 'Privacy', text: 'Cookies, your data and deleting your account' },
  email: {
    title: 'Change email',
    lead: (email: string) => `You sign in as ${email}. We'll send a code to the new address to check that it's yours.`,
    label: 'New email',
    submit: 'Send code',
    changed: (email: string) => `Your email is now ${email}.`,
  },
  password: {
    title: 'Change password',
    text: 'Choose a new one',
    lead: "You'll be signed out on every other device.",
    current: 'Current password',
    changed: 'Your password is changed.',
  },
  sessions: {
    title: 'Devices',
    text: "See where you're signed in",
    lead: "You're signed in on these. If you don't know one, sign it out and change your password.",
    device: (browser: string | undefined, system: string | undefined) =>
      [browser ?? 'A browser', system].filter(Boolean).join(' on '),
    current: 'This device',
    times: (started: string, seen: string) => `Signed in ${started} · Last used ${seen}`,
    justNow: 'just now',
    end: 'Sign out',
    endOne: (device: string) => `Sign out ${device}`,
    endOthers: 'Sign out everywhere else',
    ended: 'Signed out.',
  },
}
