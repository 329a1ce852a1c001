export const favorites = {
  none: {
    title: 'No favorites yet',
    text: 'Tap the heart on anything you like, and it waits here just as you take it.',
  },
  signIn: 'Sign in to see yours',
  add: (name: string) => `Add ${name} to favorites`,
  remove: (name: string) => `Remove ${name} from favorites`,
  added: (name: string) => `${name} added to favorites`,
  removed: (name: string) => `${name} removed from favorites`,
  addToOrder: (name: string) => `Add ${name} to your order`,
  without: (option: string) => `${option} unavailable`,
  paid: (amount: string) => `You paid ${amount}`,
  reorder: (price: string) => `Reorder · ${price}`,
  reorderRest: (price: string) => `Reorder the rest · ${price}`,
  leftOut: (names: string) => `We left out what this store can't make right now: ${names}.`,
}
