import type { Brand } from '#views/messages/brand'

export const accountEmails = ({ product, phone }: Brand) => {
  const contactUs = phone ? `call us on ${phone}` : `contact ${product}`
  return {
    confirm: {
      subject: 'Confirm your email address',
      heading: `Welcome to ${product}`,
      text: 'Your account is ready to use. Confirm that this address is yours, and we can always help you back in.',
      button: 'Confirm my email',
      finePrint: "The link works for 7 days. If you didn't join, you can ignore this email.",
    },
    reset: {
      subject: `Reset your ${product} password`,
      heading: 'Choose a new password',
      text: `Someone, we hope you, asked to reset the password of your ${product} account.`,
      button: 'Reset my password',
      finePrint: "The link works once, for 1 hour. If you didn't ask for it, do nothing: your password stays the same.",
    },
    invitation: {
      subject: `Your ${product} account is ready`,
      heading: 'We’ve moved, and your account came with us',
      text: 'Choose a password to order ahead. Any Stars and card balances that you had will be waiting.',
      button: 'Choose my password',
      finePrint: 'The link works once, for 14 days. After that, ask for a new one from the sign-in page.',
    },
    code: (code: string) => ({
      subject: 'Your code to confirm a new email address',
      heading: code,
      text: `Enter this code to make this the email address of your ${product} account.`,
      finePrint: "It works for 10 minutes. If you didn't ask for it, you can ignore this email.",
    }),
    emailChanged: (newEmail: string) => ({
      subject: `Your ${product} email address was changed`,
      heading: 'Your email address was changed',
      text: `Your account now uses ${newEmail}. This is our last email to this address.`,
      finePrint: `If this wasn't you, ${contactUs} right away.`,
    }),
    appConnected: (app: string, access: string) => ({
      subject: `${app} was connected to your ${product} account`,
      heading: `${app} is connected`,
      text: `It can now see: ${access}.`,
      button: 'See my connected apps',
      finePrint: "If this wasn't you, reset your password. That disconnects every app.",
    }),
    frozen: {
      subject: 'Your account is frozen',
      heading: 'Your account is frozen',
      text: 'For now, nobody can sign in to it or pay with its cards. Your balance stays as it is.',
      finePrint: `To use it again, ${contactUs}.`,
    },
    unfrozen: {
      subject: 'Your account works again',
      heading: 'Your account works again',
      text: 'You can sign in and pay with your cards as before.',
      finePrint: `If you have a question, ${contactUs}.`,
    },
    deleted: {
      subject: `Your ${product} account was deleted`,
      heading: 'Your account was deleted',
      text: 'Your details, payment methods and Stars are erased. A card that still holds money keeps working, with its number. This is our last email about the account.',
      finePrint: `If this wasn't you, ${contactUs} right away.`,
    },
    security: (change: string) => ({
      subject: change,
      heading: change,
      text: `If this was you, there's nothing to do. If it wasn't, reset your password and ${contactUs}.`,
      button: "This wasn't me",
      finePrint: `We tell you about every change to how you sign in to ${product}.`,
    }),
    changes: {
      password: 'Your password was changed',
      'phone-added': 'A new phone now gets your sign-in codes',
      'phone-removed': 'Your phone no longer gets sign-in codes',
      'app-added': 'An authenticator app was added to your account',
      'app-removed': 'Your authenticator app was removed',
      'passkey-added': 'A passkey was added to your account',
      'passkey-removed': 'A passkey was removed from your account',
      'second-step-cleared': 'Our support team turned off your two-step sign-in',
      'recovery-codes-made': 'New recovery codes were made for your account',
      'recovery-code-used': 'One of your recovery codes was used',
    },
    textMessage: (code: string) => `${code} is your ${product} code. It works for 10 minutes. Never share it.`,
  }
}
