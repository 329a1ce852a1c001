import { GUEST, HEADERS, OFFLINE_PATH, SIGN_OUT_PATH } from '#model/offline'
import { cachePage, fetchAndCache, findCopy, findGuestPage, getAge, isCacheable, openCopies } from './copies.js'

const PATIENCE_MS = 4000
const BALANCE_FRESH_MS = 5 * 60_000

const CONSOLE = /^\/(admin|sandbox)\b/
/** Where someone in line goes for their barcode. */
const LEADS_TO_BARCODE = /^\/(account\/(for-you|cards(\/[^/]+)?))?$/
/** A copy must not be behind a balance that the member has just seen, or spent. */
const TELLS_OF_BALANCE = /^\/(account\/(for-you|cards|history)|menu\/previous)/

let hasSentForm = false

export function noteForm(): void {
  hasSentForm = true
}

/** The network's answer, untouched. Copies are made after it has been handed over, and used only when it fails. */
export async function answerNavigation(event: FetchEvent): Promise<Response> {
  const { pathname } = new URL(event.request.url)
  // The browser began this request while the worker was still waking.
  const live: Promise<Response> = Promise.resolve(event.preloadResponse).then((page) => page ?? fetch(event.request))
  if (CONSOLE.test(pathname)) return live

  // Whoever has just paid, or is trying again, wants the server's answer however slow it is.
  const mustWait = !pathname.startsWith(SIGN_OUT_PATH) && (hasSentForm || event.request.cache !== 'default')
  event.waitUntil(live.then((page) => learnFrom(pathname, page)).catch(() => {}))
  try {
    if (mustWait) return await live
    const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))
    return (await Promise.race([live, patience])) ?? (await worthShowingEarly(pathname)) ?? (await live)
  } catch {
    return (await findCopy(pathname)) ?? (await findCopy(OFFLINE_PATH)) ?? (await findGuestPage()) ?? Response.error()
  }
}

/** One bar of signal doesn't fail: it hangs. Any other page, such as a payment's, is waited for. */
async function worthShowingEarly(path: string): Promise<Response | undefined> {
  if (path.startsWith(SIGN_OUT_PATH)) return findGuestPage()
  if (!LEADS_TO_BARCODE.test(path)) return findCopy(path)
  const standIn = await findCopy(OFFLINE_PATH)
  return standIn?.headers.get(HEADERS.viewer) === GUEST ? undefined : standIn
}

/** Every page says whom it is for, which is how a session that ended elsewhere is noticed. */
async function learnFrom(path: string, page: Response): Promise<void> {
  const viewer = page.headers.get(HEADERS.viewer)
  if (!viewer) return
  const copy = isCacheable(page) && page.clone()
  const copies = await openCopies(viewer)

  const standIn = await copies.match(OFFLINE_PATH)
  const isBehind = !standIn || hasSentForm || getAge(standIn) > BALANCE_FRESH_MS || TELLS_OF_BALANCE.test(path)
  hasSentForm = false
  await Promise.all([copy && cachePage(copies, path, copy), isBehind && fetchAndCache(copies, viewer, OFFLINE_PATH)])
}
