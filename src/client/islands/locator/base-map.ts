import L from 'leaflet'
import { type OutlineTile, ZOOMS } from '#model/locator'

/** Tile servers go no closer, so closer tiles are enlarged. */
const CLOSEST_TILE_ZOOM = 19
const METERS_A_DEGREE = 111_195
const RINGS_FROM_ZOOM = 12

export interface BaseMapOptions {
  /** Null where no tile source is set. */
  tileCredit: string | null
  outlineCredit: string
  rings: { meters: number; label: string }[]
}

/** Street tiles where there are any. The outline map lies under them from the moment that one fails. */
export function addBaseMap(map: L.Map, { tileCredit, outlineCredit }: BaseMapOptions): void {
  map.attributionControl.setPrefix(false)
  map.on('zoomend load', () => map.getContainer().classList.toggle('map--close', map.getZoom() >= RINGS_FROM_ZOOM))

  function addOutline(): void {
    map.getContainer().classList.add('map--outline')
    new OutlineLayer({
      maxZoom: ZOOMS.max,
      className: 'outline',
      zIndex: 0,
      attribution: asHtml(outlineCredit),
    }).addTo(map)
  }
  if (tileCredit === null) {
    addOutline()
    return
  }
  const tiles = {
    maxZoom: ZOOMS.max,
    maxNativeZoom: CLOSEST_TILE_ZOOM,
    className: 'street-tiles',
    attribution: asHtml(tileCredit),
  }
  L.tileLayer('/map/tiles/{z}/{x}/{y}', tiles).once('tileerror', addOutline).addTo(map)
}

/** Distances from a search's centre, which give a map without streets its scale. */
export function ringsAround(centre: L.LatLng, isDevice: boolean, { rings }: BaseMapOptions): L.LayerGroup {
  const note = (at: L.LatLngExpression, className: string, text = ''): L.Marker =>
    L.marker(at, {
      icon: L.divIcon({ className, html: asHtml(text), iconSize: undefined }),
      interactive: false,
      keyboard: false,
    })
  return L.layerGroup([
    ...rings.flatMap(({ meters, label }) => [
      L.circle(centre, { radius: meters, className: 'ring', interactive: false }),
      note([centre.lat - meters / METERS_A_DEGREE, centre.lng], 'ring-label', label),
    ]),
    ...(isDevice ? [note(centre, 'you-are-here')] : []),
  ])
}

/** Tiles of inline SVG, so that the stylesheet colours them with the brand's tokens, in light and dark. */
class OutlineLayer extends L.GridLayer {
  override createTile({ x, y, z }: L.Coords, done: L.DoneCallback): HTMLElement {
    const tile = document.createElement('div')
    tile.ariaHidden = 'true'
    fetch(`/map/outline/${z}/${x}/${y}`)
      .then((response) => response.json())
      .then((outline: OutlineTile) => {
        tile.append(...draw(outline))
        done(undefined, tile)
      })
      .catch((error) => done(error, tile))
    return tile
  }
}

function draw({ shapes, labels }: OutlineTile): Element[] {
  const picture = svg('svg', { viewBox: '0 0 256 256', class: shapes ? 'outline__sea' : 'outline__blocks' })
  for (const [name, d] of Object.entries(shapes ?? {})) picture.append(svg('path', { d, class: `outline__${name}` }))

  const names = labels.map(({ x, y, text, kind }) => {
    const label = Object.assign(document.createElement('span'), {
      className: `outline__label outline__label--${kind}`,
      textContent: text,
    })
    Object.assign(label.style, { left: `${x}px`, top: `${y}px` })
    return label
  })
  return [picture, ...names]
}

function svg(name: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name)
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value)
  return element
}

/** Leaflet takes these as markup, and a setting is text. */
function asHtml(text: string): string {
  return Object.assign(document.createElement('span'), { textContent: text }).outerHTML
}
