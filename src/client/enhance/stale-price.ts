// Offers Refresh in place of the button once checkout's price has run out, as the server would after a press.

const CHECK_EVERY_MS = 1000

let pricedAt = Date.now()

/** By the clock, since a timer stands still while a phone sleeps. */
function check(): void {
  const bar = document.querySelector<HTMLElement>('[data-price-lasts]')
  if (!bar || Date.now() < pricedAt + Number(bar.dataset.priceLasts) * 1000) return
  const refresh = bar.querySelector('template')
  if (refresh) bar.replaceChildren(refresh.content)
}

// Each update comes with a new price.
document.addEventListener('htmx:afterSwap', () => {
  pricedAt = Date.now()
})
setInterval(check, CHECK_EVERY_MS)
