import { signal } from '@preact/signals-core'
import htmx from 'htmx.org'
import { type LocatorQuery, locatorUrl, POSITION_HEADER, type Point } from '#model/locator'
import { PANEL_ID, type Scene, SEARCH_FORM_ID } from '#model/map-scene'
import { on } from '../../enhance/delegate.js'
import { placeSignal } from './state.js'

// The address is the locator's only state. Every change goes to a new address and fetches its panel again, and the
// panel tells the map what to show. The links and forms that are caught here all work without this file.

const panel = document.getElementById(PANEL_ID) as HTMLElement
const here = (): string => location.pathname + location.search
const readScene = (): Scene => JSON.parse(panel.dataset.scene ?? '')

/** `reframes` is false when the map is already where it should be. */
export const shown = signal({ scene: readScene(), reframes: true })

let shownUrl = here()
let arriving: { reframes: boolean } | undefined
/** Held in memory only, and sent only with a search near it. */
let position: Point | undefined

export function go(url: string, { reframes = true } = {}): void {
  if (url !== here()) history.pushState(null, '', url)
  load(reframes)
}

/** The same search, somewhere else. */
export function goElsewhere(where: LocatorQuery, options?: { reframes: boolean }): void {
  const { base, query } = shown.peek().scene
  go(locatorUrl(base, { ...query, place: '', map: '', near: '', storeNumber: '', ...where }), options)
}

/** Without a position, the page says that it has none. */
export function goNear(point: Point | undefined): void {
  position = point
  goElsewhere({ near: 'me' })
}

/** For a change that the list already shows. */
export function noteInAddress(change: LocatorQuery): void {
  shownUrl = locatorUrl(location.pathname, { ...Object.fromEntries(new URLSearchParams(location.search)), ...change })
  history.replaceState(null, '', shownUrl)
}

function load(reframes: boolean): void {
  shownUrl = here()
  arriving = { reframes }
  // A newer search aborts the one under way, and any other failure shows the offline notice.
  htmx.ajax('get', shownUrl, { source: panel, target: panel }).catch(() => {})
}

document.addEventListener('htmx:configRequest', (event) => {
  const { headers } = (event as CustomEvent<{ headers: Record<string, string> }>).detail
  const isNearMe = new URLSearchParams(location.search).has('near')
  if (position && isNearMe) headers[POSITION_HEADER] = `${position.lat},${position.lng}`
})

panel.addEventListener('htmx:afterSettle', () => {
  const scene = readScene()
  const wasExpanded = shown.peek().scene.isExpanded
  shown.value = { scene, reframes: arriving?.reframes ?? false }
  if (!arriving) return

  arriving = undefined
  placeSignal.value = { text: scene.query.place ?? '' }
  panel.scrollTo(0, 0)
  if (scene.isExpanded !== wasExpanded && document.activeElement === document.body) panel.querySelector('h1')?.focus()
})

addEventListener('popstate', () => here() !== shownUrl && load(true))

on<'click', HTMLAnchorElement>('click', `#${PANEL_ID} a`, (link, event) => {
  const { base } = shown.peek().scene
  const isOwn =
    link.origin === location.origin && (link.pathname === base || link.pathname.startsWith(`${base}/store/`))
  if (!isOwn || event.metaKey || event.ctrlKey || event.shiftKey) return
  event.preventDefault()
  link.closest<HTMLElement>('[popover]')?.hidePopover()
  go(link.pathname + link.search)
})

on<'submit', HTMLFormElement>('submit', `#${SEARCH_FORM_ID}, #${PANEL_ID} form:not([method])`, (form, event) => {
  if (event.defaultPrevented) return
  event.preventDefault()
  form.closest<HTMLElement>('[popover]')?.hidePopover()
  const fields = new FormData(form)
  go(
    locatorUrl(
      shown.peek().scene.base,
      Object.fromEntries([...fields.keys()].map((name) => [name, fields.getAll(name).join()])),
    ),
  )
})
