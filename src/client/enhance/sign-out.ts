import { SIGN_OUT_COOKIES, SIGN_OUT_PATH } from '#model/offline'
import { on } from './delegate.js'

const SESSION_SECONDS = 30 * 24 * 60 * 60
const isSecure = location.protocol === 'https:'

/** The request that follows may never arrive, and the cookie goes with the next one that does. */
export function oweSignOut(cookie: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is asynchronous, and the page is leaving.
  document.cookie = `${isSecure ? '__Host-' : ''}${cookie}=1;path=/;max-age=${SESSION_SECONDS}${isSecure ? ';secure' : ''}`
  // The drafts of this person's forms.
  sessionStorage.clear()
}

on('click', `a[href="${SIGN_OUT_PATH}"]`, () => oweSignOut(SIGN_OUT_COOKIES.member))
on('submit', 'form[action="/admin/signout"]', () => oweSignOut(SIGN_OUT_COOKIES.staff))
