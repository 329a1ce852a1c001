import { around, distance } from 'geokdbush'
import KDBush from 'kdbush'
import type { Point } from '#model/locator'
import type { Store } from '#model/store'
import type { Directory } from '../directory/directory.js'

const indexes = new WeakMap<Directory, KDBush>()

function getIndex(directory: Directory): KDBush {
  const cached = indexes.get(directory)
  if (cached) return cached
  const index = new KDBush(directory.stores.length)
  for (const { longitude, latitude } of directory.stores) index.add(longitude, latitude)
  indexes.set(directory, index.finish())
  return index
}

interface Limits {
  radiusKm?: number
  maxStores?: number
  accepts?(store: Store): boolean
}

/** Nearest first, along great circles. Stores at one spot come in the directory's order. */
export function findNearby(directory: Directory, centre: Point, limits: Limits): { store: Store; km: number }[] {
  const { radiusKm, maxStores, accepts = () => true } = limits
  const storeAt = (position: number): Store => directory.stores[position] as Store
  return around(getIndex(directory), centre.lng, centre.lat, maxStores, radiusKm, (at) => accepts(storeAt(at)))
    .sort((a, b) => a - b)
    .map((position) => ({ store: storeAt(position), km: kmBetween(centre, storeAt(position)) }))
    .sort((a, b) => a.km - b.km)
}

export function countNearby(directory: Directory, { lng, lat }: Point, radiusKm: number): number {
  return around(getIndex(directory), lng, lat, undefined, radiusKm).length
}

export const kmBetween = ({ lng, lat }: Point, store: Store): number =>
  distance(lng, lat, store.longitude, store.latitude)
