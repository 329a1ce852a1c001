import { createRequire } from 'node:module'
import { feature } from 'topojson-client'
import { project, WORLD } from '#modules/stores/locator/geography'

const require = createRequire(import.meta.url)

const UNITED_STATES = '840'
const ANTARCTICA = '010'

/** The US comes from the Census Bureau's shapes, which are finer and leave out the Great Lakes. */
export function outlines() {
  const abroad = (world) => featuresOf(world, 'countries').filter(({ id }) => id !== UNITED_STATES && id !== ANTARCTICA)
  const us = require('us-atlas/counties-10m.json')
  const states = featuresOf(us, 'states')
  return {
    'land-coarse': pack([...abroad(require('world-atlas/countries-50m.json')), ...states]),
    'land-fine': pack([...abroad(require('world-atlas/countries-10m.json')), ...states]),
    counties: pack(featuresOf(us, 'counties')),
  }
}

function featuresOf(topology, name) {
  return feature(topology, topology.objects[name]).features
}

function pack(features) {
  const rings = features.flatMap(({ geometry: { type, coordinates } }) =>
    type === 'Polygon' ? coordinates : coordinates.flat(),
  )
  const packed = rings.flatMap((ring) => {
    const points = unwrap(ring).map(([lng, lat]) => project(lat, lng))
    const [left, right] = extent(points.map(([x]) => x))
    const [top, bottom] = extent(points.map(([, y]) => y))
    // What hangs over the 180th meridian is drawn again on the other side.
    const shifts = [0, ...(left < 0 ? [WORLD] : []), ...(right > WORLD ? [-WORLD] : [])]
    return shifts.flatMap((shift) => [
      [points.length, left + shift, top, right + shift, bottom],
      points.flatMap(([x, y]) => [x + shift, y]),
    ])
  })
  return Int32Array.from(packed.flat())
}

/** Lets longitudes run past ±180 instead of jumping. */
function unwrap(ring) {
  let last = ring[0][0]
  return ring.map(([lng, lat]) => {
    last = lng + 360 * Math.round((last - lng) / 360)
    return [last, lat]
  })
}

function extent(values) {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))]
}
