// Loaded, from the service worker, only by a saved copy or when the connection goes.
import { SIGN_OUT_COOKIES, SIGN_OUT_PATH } from '#model/offline'
import { oweSignOut } from './sign-out.js'

const RETRY_MS = 3000

const isCopy = document.documentElement.hasAttribute('data-offline')
let isOffline = isCopy || !navigator.onLine

if (isCopy) document.getElementById('notices')?.replaceChildren()
document.querySelector('[data-reloads]')?.addEventListener('click', () => location.reload())

if (isCopy && location.pathname.startsWith(SIGN_OUT_PATH)) {
  oweSignOut(SIGN_OUT_COOKIES.member)
  document.getElementById('signed-out')?.removeAttribute('hidden')
  void finishSigningOut()
}

/** A browser may believe that it is online all along, so this asks until it gets through. */
async function finishSigningOut(): Promise<void> {
  const answer = await fetch('/apiproxy/v1/account/signout', { method: 'POST' }).catch(() => undefined)
  if (answer?.ok) location.replace('/')
  else setTimeout(finishSigningOut, RETRY_MS)
}

function sayOrderingWaits(isSaid: boolean): void {
  document.getElementById('needs-connection')?.toggleAttribute('hidden', !isSaid)
}

for (const change of ['online', 'offline']) {
  addEventListener(change, () => {
    isOffline = !navigator.onLine
    sayOrderingWaits(false)
  })
}

// Captured, so that it comes before htmx and the islands.
addEventListener(
  'submit',
  (event) => {
    if (!isOffline || !(event.target as Element).matches('[method=post][action^="/menu"]')) return
    event.preventDefault()
    event.stopPropagation()
    sayOrderingWaits(true)
  },
  { capture: true },
)
