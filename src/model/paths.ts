const part = encodeURIComponent

/** Adds the parameters that have a value. */
export function withQuery(path: string, query: Record<string, string | number | undefined | null>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []))
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path
}

/** A return address is a path of this site. Browsers read `//host`, `/\host` and `/<tab>/host` as another. */
export function localPath(candidate: unknown, fallback: string): string {
  const isLocal = typeof candidate === 'string' && /^\/(?!\/)[\x21-\x5b\x5d-\x7e]{0,2000}$/.test(candidate)
  return isLocal ? candidate : fallback
}

/** The addresses that are built from data. Fixed ones are written where they are used. */
export const paths = {
  call: (phone: string) => `tel:${phone.replace(/[^\d+]/g, '')}`,
  product: (productNumber: string, formCode: string) => `/menu/product/${part(productNumber)}/${part(formCode)}`,
  replacement: (lineKey: string) => `/menu/cart/replace/${part(lineKey)}`,
  order: (orderToken: string) => `/orders/${part(orderToken)}`,
  resumeOrder: (orderId: string) => `/menu/cart/order/${part(orderId)}`,
  board: (storeNumber: string) => `/admin/board/${part(storeNumber)}`,
  ticket: (storeNumber: string, orderId: string) => `/admin/board/${part(storeNumber)}/orders/${part(orderId)}`,
  availability: (storeNumber: string) => `/admin/board/${part(storeNumber)}/availability`,
}
