import type { Brand } from '#views/messages/brand'

export const oauth = ({ product }: Brand) => ({
  title: `Give access to your ${product} account?`,
  wouldSee: 'This app would be able to see:',
  scopes: {
    account: 'Account profile info',
    card: 'Card transactions',
    payment: 'Payment method info',
    rewards: 'Rewards info',
  },
  note: (email: string) =>
    `You're signed in as ${email}. The app can't spend your money, and you can disconnect it in Settings.`,
  cancel: 'Cancel',
  confirm: 'Confirm',
  failedHint: 'Nothing was shared. Go back to the app that sent you here, and try again.',
  apps: {
    title: 'Connected apps',
    lead: 'Apps that you let see your account are listed here.',
    none: 'No apps are connected',
    since: (date: string) => `Since ${date}`,
    disconnect: 'Disconnect',
    disconnectLabel: (name: string) => `Disconnect ${name}`,
    disconnected: 'App disconnected',
  },
})

export const oauthConsole = {
  empty: { title: 'No apps yet', text: 'Register an app, and members can let it read their account through OAuth 2.' },
  search: 'Find an app',
  add: 'Register an app',
  edit: 'Edit app',
  name: 'Name',
  image: 'Picture',
  redirectUris: 'Redirect addresses',
  redirectUrisHint: 'One a line. Each must match exactly.',
  scopes: 'What it may ask for',
  isConfidential: {
    label: 'It runs on a server, and can keep a secret',
    hint: 'Turn this off for a phone or browser app, which must use PKCE.',
  },
  standardErrors: {
    label: 'Standard errors',
    hint: 'Cancel answers access_denied, as OAuth libraries expect, and not access-denied.',
  },
  errors: {
    name: "Enter the app's name.",
    redirectUris: 'Enter up to 20 addresses that begin with https://, or with http:// for localhost, and have no #.',
    scopes: 'Choose at least one thing that it may ask for.',
  },
  credentials: "The app's credentials",
  issuer: 'Issuer',
  clientId: 'Client ID',
  clientSecret: 'Client secret',
  shownOnce: "Copy it now. It won't be shown again.",
  newSecret: {
    title: 'New secret',
    text: 'The present secret stops working at once.',
    confirm: 'Replace the secret',
  },
  remove: { title: 'Remove', text: 'Every member is disconnected from this app.', confirm: 'Remove the app' },
  removed: 'App removed',
}
