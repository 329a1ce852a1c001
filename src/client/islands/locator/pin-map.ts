import L from 'leaflet'
import { type MapView, ZOOMS } from '#model/locator'
import { addBaseMap, type BaseMapOptions } from './base-map.js'
import { PIN_SHAPE } from './pin-shape.js'

export interface PinMapOptions {
  baseMap: BaseMapOptions
  /** What it shows until there is a pin. */
  mapView: MapView
}

const STREET_ZOOM = 16
const OUTLINE_ZOOM = 10

/** Keeps one pin in step with the two fields of the form around it. */
export function openPinMap(element: HTMLElement, { baseMap, mapView }: PinMapOptions): L.Map {
  const field = (name: string) => element.closest('form')?.elements.namedItem(name) as HTMLInputElement
  const [latitude, longitude] = [field('latitude'), field('longitude')]
  const map = L.map(element, { minZoom: ZOOMS.min, maxZoom: ZOOMS.max, scrollWheelZoom: false })
  addBaseMap(map, baseMap)
  const icon = L.divIcon({ className: 'pin', html: PIN_SHAPE, iconSize: [32, 40], iconAnchor: [16, 40] })
  const pin = L.marker(mapView, { icon, draggable: true, keyboard: false })

  function followFields(): boolean {
    const degreesIn = ({ value }: HTMLInputElement): number => Number.parseFloat(value.replace(',', '.'))
    const point = { lat: degreesIn(latitude), lng: degreesIn(longitude) }
    if (!(Math.abs(point.lat) <= 90 && Math.abs(point.lng) <= 180)) return false
    map.setView(point, baseMap.tileCredit === null ? OUTLINE_ZOOM : STREET_ZOOM)
    pin.setLatLng(point).addTo(map)
    return true
  }

  function place(point: L.LatLng): void {
    pin.setLatLng(point).addTo(map)
    latitude.value = point.wrap().lat.toFixed(6)
    longitude.value = point.wrap().lng.toFixed(6)
    longitude.dispatchEvent(new Event('input', { bubbles: true }))
  }

  if (!followFields()) map.setView(mapView, mapView.zoom)
  for (const input of [latitude, longitude]) input.addEventListener('change', followFields)
  pin.on('dragend', () => place(pin.getLatLng()))
  return map.on('click', ({ latlng }) => place(latlng))
}
