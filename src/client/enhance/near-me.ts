import htmx from 'htmx.org'
import { POSITION_HEADER } from '#model/locator'
import { on } from './delegate.js'
import { findPosition } from './find-position.js'

// The position travels in a header, so that no address, log or history holds it.
on('click', '[data-near-me]', async (button) => {
  const section = button.closest('section') as HTMLElement
  button.setAttribute('aria-busy', 'true')
  const position = await findPosition(Number(button.dataset.nearMe))
  const headers = { [POSITION_HEADER]: position ? `${position.lat},${position.lng}` : 'unknown' }
  // A failure shows the offline notice.
  await htmx.ajax('get', location.pathname, { source: section, target: section, headers }).catch(() => {})
  button.removeAttribute('aria-busy')
})
