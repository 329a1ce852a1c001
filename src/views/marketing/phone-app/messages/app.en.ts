import type { Brand } from '#views/messages/brand'

export const app = ({ product }: Brand) => ({
  offline: {
    title: "You're offline",
    text: 'This page needs a connection. You can still read the parts of the menu that you last saw.',
    note: "You're offline, so this is a saved copy. Ordering needs a connection.",
    notOrdered: 'Ordering needs a connection. Nothing was sent, and nothing will be sent later.',
    signedOut: "You're signed out, and your cards are gone from this device. We'll finish once it is back online.",
    balanceAt: (time: string) => `Balance as of ${time}`,
    toMenu: 'Read the menu',
  },
  alerts: {
    title: "Know when it's ready",
    push: 'Notify me on this device',
    pushRefused: "We couldn't turn on notifications. Check that your browser allows them for this site.",
    pushIsOn: "We'll send a notification when it's ready.",
    phone: 'Mobile number',
    text: 'Text me',
    textTerms: 'One text, about this order only. Message and data rates may apply.',
    textIsOn: (lastFour: string) => `We'll text the number ending in ${lastFour}.`,
    stopPush: "Don't notify",
    stopText: "Don't text",
  },
  ready: {
    title: 'Your order is ready',
    body: (code: string, store: string) => `Order ${code} is waiting for you at ${store}.`,
    text: (code: string, store: string) => `${product}: your order ${code} is ready at ${store}.`,
  },
})

export const appProblems = {
  ALERT_TOO_LATE: 'This order is no longer being made, so there is nothing to tell you about.',
  INVALID_SUBSCRIPTION: "We can't send notifications to this browser.",
}
