// When an update removes the control that had the focus, a keyboard or a screen reader is sent back to the top of
// the page. The nearest thing that held the control takes the focus instead.

/** Long enough for an update to settle, and to move the focus itself if it knows a better place. */
const SETTLED_MS = 100

let trail: HTMLElement[] = []

const isGone = (): boolean => trail[0]?.isConnected === false && document.activeElement === document.body

function catchFocus(): void {
  const heir = isGone() && trail.find((element) => element.getClientRects().length > 0 && element.textContent)
  if (!heir) return
  heir.tabIndex = -1
  heir.focus({ preventScroll: true })
}

document.addEventListener('focusin', (event) => {
  trail = event.composedPath().filter((target) => target instanceof HTMLElement)
})

new MutationObserver(() => isGone() && setTimeout(catchFocus, SETTLED_MS)).observe(document.body, {
  childList: true,
  subtree: true,
})
