// What the server, the pages and the service worker agree on.

export const WORKER_PATH = '/service-worker.js'
export const MANIFEST_PATH = '/manifest.webmanifest'
/** Stands in for any page that can't be had, and holds a member's barcodes. */
export const OFFLINE_PATH = '/offline'

/** The same for nobody in particular. It is cached with the release's files, so it outlasts a sign-out. */
export const GUEST_OFFLINE_PATH = '/offline/guest'

export const SIGN_OUT_PATH = '/account/signout'
/** A page sets one as someone signs out. The first request that reaches the server with it ends their session. */
export const SIGN_OUT_COOKIES = { member: 'sign-out', staff: 'staff-sign-out' } as const

export const HEADERS = {
  /** On an answer: the session that it was made for, if that outlasts the browser, or `GUEST`. It opens no session. */
  viewer: 'x-viewer',
  /** On an answer that the worker may cache: for how many seconds. It caches no other. */
  cacheFor: 'x-cache-for',
  /** On the worker's own requests, whose answers nobody is looking at. */
  background: 'x-background',
}

export const GUEST = 'guest'

export interface PushedMessage {
  title: string
  body: string
  icon: string
  lang: string
  /** The page that a tap opens. */
  path: string
}
