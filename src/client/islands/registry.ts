/** Each island is a chunk of its own, fetched when a page has one. */
export const islands = {
  'cart-lines': async () => (await import('./cart/cart-lines.js')).CartLines,
  'cart-summary': async () => (await import('./cart/cart-summary.js')).CartSummary,
  'pin-picker': async () => (await import('./locator/pin-picker.js')).PinPicker,
  'place-search': async () => (await import('./locator/place-search.js')).PlaceSearch,
  'store-map': async () => (await import('./locator/store-map.js')).StoreMap,
  'card-fields': async () => (await import('./payment/card-fields.js')).CardFields,
  'guest-payment': async () => (await import('./payment/guest-payment.js')).GuestPayment,
}

export type IslandName = keyof typeof islands
export type IslandComponent<Name extends IslandName> = Awaited<ReturnType<(typeof islands)[Name]>>
