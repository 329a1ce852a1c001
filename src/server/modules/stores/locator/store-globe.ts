import { type Point, toPoint } from '#model/locator'
import type { Store } from '#model/store'
import type { Directory } from '../directory/directory.js'

const EARTH_RADIUS_KM = 6371.0088
const RADIANS = Math.PI / 180

export interface Nearby {
  store: Store
  km: number
}

/**
 * Stores as points on the unit sphere, sorted from south to north. A search reads one band of latitude and compares
 * straight-line distances through the sphere, which know no poles and no 180th meridian.
 */
export class StoreGlobe {
  static #known = new WeakMap<Directory, StoreGlobe>()

  static of(directory: Directory): StoreGlobe {
    const globe = StoreGlobe.#known.get(directory) ?? new StoreGlobe(directory.stores)
    StoreGlobe.#known.set(directory, globe)
    return globe
  }

  readonly #stores: Store[]
  readonly #vectors: Float64Array

  private constructor(stores: Store[]) {
    this.#stores = stores.toSorted((a, b) => a.latitude - b.latitude)
    this.#vectors = Float64Array.from(this.#stores.flatMap((store) => toVector(toPoint(store))))
  }

  /** Nearest first. */
  within(centre: Point, radiusKm: number): Nearby[] {
    const found: Nearby[] = []
    this.#scan(centre, radiusKm, (store, squared) => found.push({ store, km: toKm(squared) }))
    return found.sort((a, b) => a.km - b.km)
  }

  countWithin(centre: Point, radiusKm: number): number {
    let count = 0
    this.#scan(centre, radiusKm, () => count++)
    return count
  }

  /** At any distance. `accepts` is asked only about stores that are nearer than the best so far. */
  nearest(centre: Point, accepts: (store: Store) => boolean): Nearby | undefined {
    const from = toVector(centre)
    let best: Store | undefined
    let min = Number.POSITIVE_INFINITY
    for (const [index, store] of this.#stores.entries()) {
      const squared = this.#squaredChord(index, from)
      if (squared < min && accepts(store)) [best, min] = [store, squared]
    }
    return best && { store: best, km: toKm(min) }
  }

  #scan(centre: Point, radiusKm: number, visit: (store: Store, squaredChord: number) => void): void {
    const degrees = radiusKm / EARTH_RADIUS_KM / RADIANS
    const from = toVector(centre)
    const max = (2 * Math.sin(radiusKm / EARTH_RADIUS_KM / 2)) ** 2
    const end = this.#firstFrom(centre.lat + degrees)
    for (let index = this.#firstFrom(centre.lat - degrees); index < end; index++) {
      const squared = this.#squaredChord(index, from)
      if (squared <= max) visit(this.#stores[index] as Store, squared)
    }
  }

  #squaredChord(index: number, from: Vector): number {
    const x = (this.#vectors[3 * index] as number) - from[0]
    const y = (this.#vectors[3 * index + 1] as number) - from[1]
    const z = (this.#vectors[3 * index + 2] as number) - from[2]
    return x * x + y * y + z * z
  }

  #firstFrom(latitude: number): number {
    let [low, high] = [0, this.#stores.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((this.#stores[middle] as Store).latitude < latitude) low = middle + 1
      else high = middle
    }
    return low
  }
}

type Vector = [x: number, y: number, z: number]

function toVector({ lat, lng }: Point): Vector {
  const ring = Math.cos(lat * RADIANS)
  return [ring * Math.cos(lng * RADIANS), ring * Math.sin(lng * RADIANS), Math.sin(lat * RADIANS)]
}

function toKm(squaredChord: number): number {
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(squaredChord) / 2))
}

export function kmBetween(centre: Point, store: Store): number {
  const [from, to] = [toVector(centre), toVector(toPoint(store))]
  return toKm((from[0] - to[0]) ** 2 + (from[1] - to[1]) ** 2 + (from[2] - to[2]) ** 2)
}
