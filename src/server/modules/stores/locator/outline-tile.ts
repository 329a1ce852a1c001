import type { OutlineTile } from '#model/locator'
import { placeAt } from './gazetteer.js'
import { geographyFile, TILE_PIXELS, WORLD } from './geography.js'

const FINE_FROM_ZOOM = 6
const COUNTIES_FROM_ZOOM = 7
/** Any closer, the shapes are too rough to trust: they would put a waterfront store out at sea. */
const SHAPES_UNTIL_ZOOM = 10
const LARGE_SIZE = 30
/** Shapes are cut this many pixels outside a tile, where the cut's own line can't be seen. */
const MARGIN = 4

type Pixel = [x: number, y: number]

interface Frame {
  left: number
  top: number
  /** Units of the files to a pixel. */
  scale: number
}

/** One tile of the map that shows where there are no street tiles: SVG paths and labels, in its own pixels. */
export function outlineTile(zoom: number, column: number, row: number): OutlineTile {
  const span = WORLD / 2 ** zoom
  const frame = { left: column * span, top: row * span, scale: span / TILE_PIXELS }
  const labels = labelsIn(frame, zoom)
  if (zoom > SHAPES_UNTIL_ZOOM) return { shapes: null, labels }

  const land = drawPath(zoom < FINE_FROM_ZOOM ? 'land-coarse.bin' : 'land-fine.bin', frame)
  return { shapes: { land, counties: zoom < COUNTIES_FROM_ZOOM ? '' : drawPath('counties.bin', frame) }, labels }
}

/** Past the end of the file it gives NaN, which ends any loop. */
function readIntegers(name: string): (index: number) => number {
  const bytes = geographyFile(name)
  return (index) => (4 * index < bytes.length ? bytes.readInt32LE(4 * index) : Number.NaN)
}

function labelsIn({ left, top, scale }: Frame, zoom: number): OutlineTile['labels'] {
  const at = readIntegers('labels.bin')
  const labels: OutlineTile['labels'] = []
  for (let index = 0; at(index + 2) <= zoom; index += 4) {
    const x = Math.floor((at(index) - left) / scale)
    const y = Math.floor((at(index + 1) - top) / scale)
    if (x < 0 || x >= TILE_PIXELS || y < 0 || y >= TILE_PIXELS) continue
    const { key, name, size } = placeAt(at(index + 3))
    labels.push(
      size < 0
        ? { x, y, text: key.toUpperCase(), kind: 'postal' }
        : { x, y, text: name, kind: size < LARGE_SIZE ? 'town' : 'city' },
    )
  }
  return labels
}

function drawPath(name: string, { left, top, scale }: Frame): string {
  const at = readIntegers(name)
  const xAt = (index: number): number => Math.round((at(index) - left) / scale)
  const yAt = (index: number): number => Math.round((at(index) - top) / scale)
  const [min, max] = [-MARGIN, TILE_PIXELS + MARGIN]

  let path = ''
  for (let start = 0; at(start) > 0; start += 5 + 2 * at(start)) {
    if (xAt(start + 1) > max || yAt(start + 2) > max || xAt(start + 3) < min || yAt(start + 4) < min) continue

    let ring: Pixel[] = []
    for (let index = start + 5, end = index + 2 * at(start); index < end; index += 2) {
      const [x, y] = [xAt(index), yAt(index + 1)]
      const last = ring.at(-1)
      if (last?.[0] !== x || last[1] !== y) ring.push([x, y])
    }
    for (const axis of [0, 1] as const) ring = clip(clip(ring, axis, min, 1), axis, max, -1)
    if (ring.length > 2) path += `M${ring.join(' ')}Z`
  }
  return path
}

/** One step of Sutherland and Hodgman's clipping: keeps what is on the given side of a line along an axis. */
function clip(ring: Pixel[], axis: 0 | 1, line: number, side: 1 | -1): Pixel[] {
  const isInside = (pixel: Pixel): boolean => (pixel[axis] - line) * side >= 0
  const kept: Pixel[] = []
  for (const [index, to] of ring.entries()) {
    const from = ring.at(index - 1) as Pixel
    if (isInside(from) !== isInside(to)) {
      const along = (line - from[axis]) / (to[axis] - from[axis])
      kept.push([Math.round(from[0] + along * (to[0] - from[0])), Math.round(from[1] + along * (to[1] - from[1]))])
    }
    if (isInside(to)) kept.push(to)
  }
  return kept
}
