import type { Cell } from '../rows/cells.js'
import { decimal } from '../rows/numbers.js'
import type { Point } from './atlas.js'

const WITH_HEMISPHERE = /^([\d.,]+) ?°? ?(?:([\d.]+) ?['′] ?)?(?:([\d.]+) ?["″] ?)?([NSEW])$/i

/** A signed number, or degrees with a hemisphere: `71.05 W`, `71°3'0"W`. */
function degrees(max: number, hemispheres: string): Cell<number> {
  const plain = decimal(-max, max)
  return {
    expected: plain.expected,
    telltale: /\d[.,]\d{3}/,
    read(written) {
      const [, whole = '', minutes = 0, seconds = 0, side] = WITH_HEMISPHERE.exec(written) ?? []
      if (!side) return plain.read(written.replace(/°$/, ''))
      const sign = [1, -1][hemispheres.indexOf(side.toUpperCase())] ?? Number.NaN
      return plain.read(
        String(sign * (Number(whole.replace(',', '.')) + Number(minutes) / 60 + Number(seconds) / 3600)),
      )
    },
  }
}

export const latitude = degrees(90, 'NS')
export const longitude = degrees(180, 'EW')

/** Latitude comes first, as people write it, except in the `POINT (x y)` of mapping programs. */
export const coordinates: Cell<Point> = {
  expected: 'a latitude and a longitude, such as "42.36, -71.05"',
  lenient: true,
  read(written) {
    const point = /^POINT ?\((\S+) (\S+)\)$/i.exec(written)
    const [north = '', east = '', more] = point
      ? [point[2], point[1]]
      : written.replace(/^\(|\)$/g, '').split(/ ?[,;] ?/)
    const place = { latitude: latitude.read(north), longitude: longitude.read(east) }
    return place.latitude === undefined || place.longitude === undefined || more ? undefined : (place as Point)
  },
}
