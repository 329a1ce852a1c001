// Writes the place search's gazetteer and the outline map's shapes and labels into the given folder.
// `src/server/modules/stores/locator/geography.ts` describes the files.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { labelsOf } from './geography/labels.js'
import { listPlaces } from './geography/places.js'
import { outlines } from './geography/shapes.js'

const folder = process.argv[2]
mkdirSync(folder, { recursive: true })

const places = listPlaces().sort((a, b) => (a.key === b.key ? b.size - a.size : a.key < b.key ? -1 : 1))
let offset = 0
const lines = places.map((place) => {
  const { key, name, region, regionName, country, lat, lng, size } = place
  const line = `${[key, name, region, regionName, country, lat.toFixed(4), lng.toFixed(4), size].join('\t')}\n`
  place.offset = offset
  offset += Buffer.byteLength(line)
  return line
})

writeFileSync(join(folder, 'places.tsv'), lines.join(''))
writeFileSync(join(folder, 'labels.bin'), labelsOf(places))
for (const [name, rings] of Object.entries(outlines())) writeFileSync(join(folder, `${name}.bin`), rings)
