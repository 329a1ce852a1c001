import assert from 'node:assert/strict'
import fc from 'fast-check'
import t from 'tap'
import { saveStores, storeSchema } from '#modules/stores'
import { openShop } from '../support/shop.js'

const SEED = 20270706
const FEATURES = ['WF', 'OS', 'DT', 'GC', 'hrs24', 'ON']
/** A city, both sides of the 180th meridian, and a pole. */
const CLUSTERS = [
  [40.7, -74],
  [-16.8, 179.9],
  [65, -179.8],
  [89.6, 10],
]

const offset = fc.noBias(fc.integer({ min: -1_500_000, max: 1_500_000 })).map((micro) => micro / 1e6)
const point = fc.tuple(fc.constantFrom(...CLUSTERS), offset, offset).map(([[lat, lng], north, east]) => ({
  lat: 90 - Math.abs(90 - lat - north),
  lng: ((lng + east + 540) % 360) - 180,
}))
const features = fc.subarray(FEATURES, { maxLength: 3 })

const chain = fc
  .sample(fc.record({ at: point, has: fc.noBias(fc.subarray(FEATURES)) }), { seed: SEED, numRuns: 1600 })
  .map(({ at, has }, index) => ({ storeNumber: `s${index}`, at, has }))
  // Guests can order only where anyone can.
  .map((store) => ({ ...store, has: store.has.includes('ON') ? store.has : store.has.filter((code) => code !== 'GC') }))

const shop = await openShop(t, { DEMO_DATA: 'off' })
const stores = chain.map(({ storeNumber, at, has }) =>
  storeSchema.parse({
    storeNumber,
    name: storeNumber,
    country: 'US',
    latitude: at.lat,
    longitude: at.lng,
    timeZone: 'America/New_York',
    hours: has.includes('hrs24') ? '24/7' : '06:00-20:00',
    amenities: has.filter((code) => code === 'WF' || code === 'OS'),
    pickupOptions: has.includes('DT') ? ['IN_STORE', 'DRIVE_THRU'] : ['IN_STORE'],
    mobileOrdering: has.includes('ON'),
    guestOrdering: has.includes('GC'),
  }),
)
await shop.deps.db.tx((tx) => saveStores(tx, stores))
const visitor = shop.visitor()

/** By the haversine formula, on a sphere of 6,371 km. */
function milesBetween(a, b) {
  const radians = (degrees) => (degrees * Math.PI) / 180
  const haversine = (degrees) => Math.sin(radians(degrees) / 2) ** 2
  const h = haversine(b.lat - a.lat) + Math.cos(radians(a.lat)) * Math.cos(radians(b.lat)) * haversine(b.lng - a.lng)
  return (2 * 6371 * Math.asin(Math.sqrt(h))) / 1.609344
}

function bruteForce(centre, wanted) {
  return chain
    .filter(({ has }) => wanted.every((code) => has.includes(code)))
    .map(({ storeNumber, at }) => ({ storeNumber, lng: at.lng, miles: milesBetween(centre, at) }))
    .sort((a, b) => a.miles - b.miles)
}

const expected = ({ storeNumber, miles }) => `${storeNumber} ${Math.round(miles * 10) / 10}`
const actual = ({ store, distance }) => `${store.storeNumber} ${distance}`

t.test('a search equals a brute-force great-circle search', async (t) => {
  const seen = { full: 0, short: 0, across: 0 }
  const property = fc.asyncProperty(point, features, async (centre, wanted) => {
    const found = (
      await visitor.get(`/apiproxy/v1/locations?${new URLSearchParams({ ...centre, features: wanted })}`)
    ).json()
    const nearest = bruteForce(centre, wanted)
      .filter(({ miles }) => miles <= 50)
      .slice(0, 50)
    seen[nearest.length === 50 ? 'full' : 'short'] += 1
    if (nearest.some(({ lng }) => Math.abs(lng - centre.lng) > 180)) seen.across += 1
    assert.deepEqual(found.map(actual), nearest.map(expected))
  })
  await fc.assert(property, { seed: SEED, numRuns: 250 })
  for (const [kind, count] of Object.entries(seen)) t.ok(count >= 20, `${count} searches were ${kind}`)
})

t.test('the nearest store is found at any distance', async (t) => {
  const degrees = (max) => fc.integer({ min: -max * 1000, max: max * 1000 }).map((milli) => milli / 1000)
  const property = fc.asyncProperty(degrees(89), degrees(180), features, async (lat, lng, wanted) => {
    const found = await visitor.json('POST', '/apiproxy/v1/locations/nearest-location', { lat, lng, features: wanted })
    assert.equal(actual(found.json()), expected(bruteForce({ lat, lng }, wanted)[0]))
  })
  await t.resolves(fc.assert(property, { seed: SEED, numRuns: 60 }))
})
