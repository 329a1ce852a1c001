import { PASSWORD_LENGTH } from '#model/member'
import type { Brand } from '#views/messages/brand'

export const accountFields = {
  firstName: 'First name',
  lastName: 'Last name',
  lastNameOptional: 'Last name (optional)',
  email: 'Email',
  password: 'Password',
  newPassword: 'New password',
  passwordRule: `At least ${PASSWORD_LENGTH.min} characters. A few unrelated words work well.`,
  show: 'Show',
  code: 'Code',
  passkeyFailed: 'No passkey was used. Try again, or choose another way.',
}

export const nameErrors = {
  firstName: 'Enter your first name, in up to 60 characters.',
  lastName: 'Enter your last name, in up to 60 characters.',
}

export const signIn = ({ product }: Brand) => ({
  title: 'Sign in',
  headings: {
    standard: 'Sign in or create an account',
    promo: 'Sign in to redeem your code',
    link: (partner: string) => `Sign in to link ${product} and ${partner}`,
    unlink: (partner: string) => `Sign in to unlink ${partner}`,
  },
  joinPartner: (partner: string) => `Not with ${partner} yet? Join them`,
  failed: 'Sign in unsuccessful.',
  keep: 'Keep me signed in',
  keepHint: 'Leave this off on a shared device.',
  forgot: 'Forgot your password?',
  passkey: 'Sign in with a passkey',
  newHere: `New to ${product}?`,
  join: 'Join now',
  demoHint: 'In the demo, sign in as member@example.com with the password that was printed at the start.',
  pitch: 'Your usual is a tap away.',
  perks: [
    'Order ahead and walk past the line',
    'Pay with a card that lives on your phone',
    'Keep every receipt in one place',
  ],
})

export const secondStep = {
  title: 'Enter your code',
  againTitle: "Confirm it's you",
  againLead: "This page guards your account, so we're checking once more.",
  texted: (lastFour: string) => `We texted a 6-digit code to your phone ending in ${lastFour}.`,
  canText: (lastFour: string) => `We can text a code to your phone ending in ${lastFour}.`,
  fromApp: 'Enter the 6-digit code from your authenticator app.',
  withPasskey: 'Use your passkey to continue.',
  orRecovery: 'A recovery code works here too.',
  sendText: 'Text me a code',
  resend: 'Send a new code',
  textSent: 'A code is on its way.',
  passkey: 'Use a passkey',
  verify: 'Verify',
  back: 'Back',
  proceed: 'Continue',
  cancel: 'Cancel',
  sentTo: (address: string) => `We sent a 6-digit code to ${address}. It works for 10 minutes.`,
}

export const join = ({ product }: Brand) => ({
  title: 'Create an account',
  lead: 'Already a member?',
  country: 'Country',
  countries: { US: 'United States', CA: 'Canada' },
  card: {
    question: `Already have a ${product} Card?`,
    gift: 'Your gift comes with you',
    giftText: 'It will be the first card in your account.',
    otherwise: "If not, we'll give you a digital one.",
    number: 'Card number',
    pin: 'Security code',
    noCard: "No card? Leave these empty and close this, and we'll give you a digital one.",
    pinHint: 'The 8 digits on the back.',
  },
  partialSuccess: {
    title: "Your account is ready, but we couldn't add your card",
    'card-information-error': 'Please try entering your card information again.',
    'card-state-error': 'Please try another card.',
    toCards: 'Go to my cards',
    later: "I'll do it later",
  },
  optInsTitle: 'Hear from us, if you like',
  optIns: {
    receiveBrandEmailCommunications: `${product} news`,
    receiveGeneralEmailCommunications: 'Offers and promotions',
    receivePersonalizedEmailCommunications: 'Personalized offers, chosen from what I order',
  },
  agree: 'I agree to the',
  storageConsent: `I agree that ${product} may store my details, as described under`,
  submit: 'Create account',
  welcome: (name: string) => `Welcome, ${name}. Your account is ready.`,
  errors: {
    ...nameErrors,
    emailAddress: 'Please enter a valid email address.',
    password: `Use ${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters.`,
    country: 'Choose the United States or Canada.',
    registerCardNumber: `A valid ${product} card number has 16 digits.`,
    registerCardPin: 'A valid security code has 8 digits.',
    termsAndConditions: 'Please agree to the Terms of Use',
    storageConsent: 'Please agree to the storage conditions',
  },
})

export const confirmEmail = {
  title: 'Confirm your email',
  question: (email: string) =>
    `Did you create an account as ${email}? Enter its password to confirm the address. Your other devices will be signed out.`,
  confirm: 'Confirm my email',
  notYours:
    'If you forgot the password, or someone else joined with your address, choose a new one. That signs everyone else out.',
  reset: 'Choose a new password',
  reminder: (email: string) => `Please confirm ${email} with the link that we sent you.`,
  resend: 'Send again',
  sent: (email: string) => `We sent a new link to ${email}.`,
}

export const recovery = {
  title: 'Forgot your password?',
  lead: "It happens. Give us your email, and we'll send you a link to choose a new one.",
  submit: 'Send reset link',
  back: 'Back to sign in',
  resetTitle: 'Choose a new password',
  resetLead: "You'll be signed out on every device.",
  resetFailed: 'Password reset failed',
  reset: 'Reset password',
}

export const outcomes = {
  resetSent: {
    title: 'Check your email',
    text: 'If that address has an account, a reset link is on its way. It works for 1 hour.',
    action: 'Back to sign in',
  },
  resetExpired: {
    title: 'Forgot password link expired',
    text: 'A link works once, for 1 hour. We can send you another.',
    action: 'Try again',
  },
  resetDone: {
    title: 'Your password is reset',
    text: 'Sign in with the new one. Every device was signed out, and any connected app was disconnected.',
    action: 'Sign in',
  },
  emailConfirmed: { title: 'Your email is confirmed', text: "Thank you. You're all set.", action: 'Go to my account' },
  confirmationExpired: {
    title: 'That link has expired',
    text: 'It may have been used already. If your email still needs confirming, your account will offer a new link.',
    action: 'Go to my account',
  },
  signOut: { title: 'Sign out?', text: 'Your cart will be here when you come back.', action: 'Sign out' },
}
