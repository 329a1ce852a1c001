import { project, TILE_PIXELS, WORLD } from '#modules/stores/locator/geography'

/** The smallest place that each zoom names, from zoom 3. Postal codes have size -1. */
const MIN_SIZES = [50, 35, 18, 8, 4, 2, 1, 0, 0, 0, -1, -1]
const FIRST_ZOOM = 3
/** The room that a label keeps around itself, in pixels. */
const ROOM = { x: 104, y: 44 }

/** Gives each place the first zoom at which its name has room, larger places choosing first. */
export function labelsOf(places) {
  let waiting = places
    .filter(({ isLabelled }) => isLabelled)
    .map(({ lat, lng, size, offset }) => ({ at: project(lat, lng), size, offset }))
    .sort((a, b) => b.size - a.size)
  const shown = []

  for (const [step, leastSize] of MIN_SIZES.entries()) {
    const zoom = FIRST_ZOOM + step
    const sheet = newSheet(zoom)
    for (const label of shown) sheet.add(label.at)
    waiting = waiting.filter((label) => {
      if (label.size < leastSize || !sheet.hasRoom(label.at)) return true
      sheet.add(label.at)
      shown.push({ ...label, zoom })
      return false
    })
  }
  return Int32Array.from(shown.flatMap(({ at, zoom, offset }) => [...at, zoom, offset]))
}

/** A grid whose cells are one label's room, so each holds one label at most. */
function newSheet(zoom) {
  const pixels = (TILE_PIXELS * 2 ** zoom) / WORLD
  const inCells = ([x, y]) => [(x * pixels) / ROOM.x, (y * pixels) / ROOM.y]
  const cellOf = (x, y) => Math.floor(x) * 2 ** 20 + Math.floor(y)
  const cells = new Map()
  return {
    add(at) {
      const point = inCells(at)
      cells.set(cellOf(...point), point)
    },
    hasRoom(at) {
      const [x, y] = inCells(at)
      for (let across = -1; across <= 1; across++) {
        for (let down = -1; down <= 1; down++) {
          const other = cells.get(cellOf(x + across, y + down))
          if (other && Math.abs(other[0] - x) < 1 && Math.abs(other[1] - y) < 1) return false
        }
      }
      return true
    },
  }
}
