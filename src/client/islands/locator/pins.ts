import L from 'leaflet'
import { locatorUrl, type Point } from '#model/locator'
import { PANEL_ID, type Pin, type Scene } from '#model/map-scene'
import { storePath } from '#model/store'
import { nextTask } from '../next-task.js'
import { go, noteInAddress } from './navigation.js'
import { PIN_SHAPE } from './pin-shape.js'

const STACKING = { default: 10, selected: 11, highlighted: 12 }
/** Leaflet adds a pin's height on the map to its offset, and no map is this tall. */
const STACKING_STEP = 10_000
const SCROLL_DELAY_MS = 500
const PINS_A_TASK = 10

/** The copy of a point that is on the same side of the 180th meridian as `beside`. */
export function nearSide(beside: Point, { lat, lng }: Point): L.LatLng {
  return L.latLng(lat, lng + 360 * Math.round((beside.lng - lng) / 360))
}

/** Keeps pins and the list's cards in step. The list is the keyboard's way to the same things. */
export function addPins(map: L.Map): (scene: Scene) => Promise<void> {
  const panel = document.getElementById(PANEL_ID) as HTMLElement
  const markers = new Map<string, L.Marker>()
  let scene: Scene
  let selected: string | undefined
  let highlighted: string | undefined
  let scrolling: number

  const cards = (): HTMLElement[] => [...panel.querySelectorAll<HTMLElement>('[data-store]')]

  function paintPin(marker: L.Marker, storeNumber: string): void {
    const state = storeNumber === highlighted ? 'highlighted' : storeNumber === selected ? 'selected' : 'default'
    const element = marker.getElement()
    if (element?.dataset.state === state) return
    element?.setAttribute('data-state', state)
    marker.setZIndexOffset(STACKING[state] * STACKING_STEP)
  }

  function paint(): void {
    markers.forEach(paintPin)
    for (const card of cards()) card.toggleAttribute('data-selected', card.dataset.store === selected)
  }

  function highlight(storeNumber?: string): void {
    if (storeNumber === highlighted) return
    highlighted = storeNumber
    paint()
  }

  /** A first tap finds the store in the list, and a second opens it. */
  function tap({ storeNumber }: Pin): void {
    const card = cards().find((each) => each.dataset.store === storeNumber)
    if (card && storeNumber !== selected) {
      selected = storeNumber
      highlighted = undefined
      paint()
      if (scene.query.place || scene.query.map || scene.isNearMe) noteInAddress({ storeNumber })
      clearTimeout(scrolling)
      scrolling = window.setTimeout(() => card.scrollIntoView({ block: 'nearest' }), SCROLL_DELAY_MS)
    } else {
      go(locatorUrl(storePath({ storeNumber }, scene.base), scene.query))
    }
  }

  function addMarker(pin: Pin): L.Marker {
    const html = document.createElement('div')
    html.innerHTML = PIN_SHAPE
    html.appendChild(document.createElement('span')).textContent = pin.name
    html.dataset.pin = pin.storeNumber
    const icon = L.divIcon({
      html,
      className: pin.isDimmed ? 'pin pin--dimmed' : 'pin',
      iconSize: [32, 40],
      iconAnchor: [16, 40],
    })
    return L.marker(nearSide(map.getCenter(), pin), { icon, keyboard: false })
      .on({ click: () => tap(pin), mouseover: () => highlight(pin.storeNumber), mouseout: () => highlight() })
      .addTo(map)
  }

  const followPointer = ({ target }: Event): void =>
    highlight(target instanceof Element ? target.closest<HTMLElement>('[data-store]')?.dataset.store : undefined)
  for (const name of ['mouseover', 'mouseleave', 'focusin']) panel.addEventListener(name, followPointer)

  return async (next) => {
    for (const marker of markers.values()) marker.remove()
    markers.clear()
    scene = next
    selected = next.selected
    highlighted = undefined
    paint()
    for (const [index, pin] of next.pins.entries()) {
      if (index % PINS_A_TASK === 0) await nextTask()
      if (scene !== next) return
      const marker = addMarker(pin)
      markers.set(pin.storeNumber, marker)
      paintPin(marker, pin.storeNumber)
    }
  }
}
