// The files that `scripts/derive-geography.js` writes at build time. They stay as bytes, outside the JavaScript heap.
//
// places.tsv   A place a line, sorted by key: key, name, region code, region name, country, latitude, longitude, size.
// labels.bin   Four 32-bit integers a label, sorted by zoom: x, y, first zoom, and its line's offset in places.tsv.
// Other .bin   Rings, each as 32-bit integers: its number of points, left, top, right, bottom, then x and y pairs.
import { readFileSync } from 'node:fs'
import { projectPath } from '#platform/project'
import { fold } from '#platform/text'

/** The width and height of the Web Mercator square in the files' units. One is about 15 cm. */
export const WORLD = 2 ** 28
export const TILE_PIXELS = 256
/** The size of a postal code that is known only to be somewhere in its town. */
export const UNPLACED_SIZE = -2
const MAX_LATITUDE = 85.0511

const ABBREVIATIONS = new Map(Object.entries({ saint: 'st', sainte: 'ste', fort: 'ft', mount: 'mt' }))

const files = new Map<string, Buffer>()

/** Each file is read on first use. */
export function geographyFile(name: string): Buffer {
  const bytes = files.get(name) ?? readFileSync(projectPath('dist', 'geography', name))
  files.set(name, bytes)
  return bytes
}

/** "Saint-Léonard" and "st leonard" have the same key. */
export function placeKey(name: string): string {
  return fold(name).replace(/\S+/g, (word) => ABBREVIATIONS.get(word) ?? word)
}

export function project(lat: number, lng: number): [x: number, y: number] {
  const radians = (Math.max(-MAX_LATITUDE, Math.min(MAX_LATITUDE, lat)) * Math.PI) / 180
  const y = 0.5 - Math.asinh(Math.tan(radians)) / (2 * Math.PI)
  return [Math.round((lng / 360 + 0.5) * WORLD), Math.round(y * WORLD)]
}
