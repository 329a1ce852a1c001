// Copies of pages, in a cache named `pages VIEWER RELEASE`. There is only ever one viewer's.
import { GUEST, GUEST_OFFLINE_PATH, HEADERS, OFFLINE_PATH } from '#model/offline'
import { cacheLinkedFiles, FILES_CACHE } from './files.js'
import { release, worker } from './scope.js'

const MAX_PAGES = 60
const SAVED_AT = 'x-saved-at'

const getViewer = (cacheName: string): string | undefined => cacheName.split(' ')[1]
const pageCaches = async (): Promise<string[]> => (await caches.keys()).filter((name) => name.startsWith('pages '))

export const getAge = (copy: Response): number => Date.now() - Number(copy.headers.get(SAVED_AT))

export async function forgetAllBut(viewer: string | null): Promise<void> {
  const others = (await pageCaches()).filter((name) => getViewer(name) !== viewer)
  await Promise.all(others.map((name) => caches.delete(name)))
  if (others.every((name) => getViewer(name) === GUEST)) return
  // Safari has a `pushManager` only in an installed app.
  const subscription = await worker.registration.pushManager?.getSubscription().catch(() => null)
  await subscription?.unsubscribe()
}

/** Open it before fetching: what arrives after a sign-out then goes into a cache that no longer exists. */
export async function openCopies(viewer: string): Promise<Cache> {
  await forgetAllBut(viewer)
  return caches.open(`pages ${viewer} ${release.id}`)
}

export const isCacheable = (page: Response): boolean =>
  page.status === 200 && !page.redirected && page.headers.has(HEADERS.cacheFor)

/** The copy is marked, so that the page can say that it is one. The query is dropped: the last seen stands for all. */
export async function cachePage(copies: Cache, path: string, page: Response): Promise<void> {
  await putCopy(copies, path, page)
  const paths = (await pathsIn(copies)).filter((each) => each !== OFFLINE_PATH)
  await Promise.all(paths.slice(0, -MAX_PAGES).map((oldest) => copies.delete(oldest)))
}

export async function cacheGuestPage(): Promise<void> {
  const page = await fetchPage(GUEST_OFFLINE_PATH)
  if (!isCacheable(page)) throw new Error(`${GUEST_OFFLINE_PATH} answered ${page.status}`)
  await putCopy(await caches.open(FILES_CACHE), GUEST_OFFLINE_PATH, page)
}

export const findGuestPage = (): Promise<Response | undefined> =>
  caches.match(GUEST_OFFLINE_PATH, { cacheName: FILES_CACHE })

async function putCopy(copies: Cache, path: string, page: Response): Promise<void> {
  const html = (await page.text()).replace('<html', '<html data-offline')
  const headers = new Headers(page.headers)
  for (const name of ['content-encoding', 'content-length', 'vary', 'clear-site-data']) headers.delete(name)
  headers.set(SAVED_AT, String(Date.now()))
  await copies.put(path, new Response(html, { headers }))
  await cacheLinkedFiles(html)
}

export const fetchPage = (path: string): Promise<Response> => fetch(path, { headers: { [HEADERS.background]: '1' } })

export async function fetchAndCache(copies: Cache, viewer: string, path: string): Promise<void> {
  const page = await fetchPage(path)
  if (isCacheable(page) && page.headers.get(HEADERS.viewer) === viewer) await cachePage(copies, path, page)
}

export async function findCopy(path: string): Promise<Response | undefined> {
  const cacheName = (await pageCaches()).find((name) => name.endsWith(release.id))
  const copy = cacheName ? await caches.match(path, { cacheName }) : undefined
  if (!cacheName || !copy || getAge(copy) < Number(copy.headers.get(HEADERS.cacheFor)) * 1000) return copy
  await (await caches.open(cacheName)).delete(path)
}

/** What any release has cached for this viewer. */
export async function listCachedPaths(): Promise<string[]> {
  const lists = await Promise.all((await pageCaches()).map(async (name) => pathsIn(await caches.open(name))))
  return lists.flat()
}

/** Oldest first. */
async function pathsIn(copies: Cache): Promise<string[]> {
  return (await copies.keys()).map(({ url }) => new URL(url).pathname)
}
