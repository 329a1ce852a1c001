// node bench/store-search.js STORES.csv
//
// Imports the file with the real command, then times searches through the whole app, in process. The same searches
// run against the whole file and against an even sample of 2,500 of its stores.
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { changeSettings } from '#modules/settings'
import { listStores, saveStores } from '#modules/stores'
import { openDeps } from '#platform/deps'
import { readEnv } from '#platform/env'
import { buildApp } from '#server/app'
import { demitasse } from '../tests/support/installation.js'

const SAMPLE_STORES = 2500
const SEARCHES = 300
const TURNS = 3
const WARM_UP = 100
const HOURS = 'hours=Mo-Fr 05:30-21:00; Sa,Su 06:30-20:00'

const around = ({ latitude, longitude }) => ({ lat: latitude + 0.01, lng: longitude })
const KINDS = {
  position: (store) => `/apiproxy/v1/locations?${new URLSearchParams(around(store))}`,
  'position, filtered': (store) =>
    `/apiproxy/v1/locations?${new URLSearchParams({ ...around(store), features: 'GC' })}`,
  'place name': ({ city }) => `/apiproxy/v1/locations?${new URLSearchParams({ place: city })}`,
  suggestions: ({ city }) => `/apiproxy/v1/locations/suggestions?${new URLSearchParams({ place: city.slice(0, 4) })}`,
  'whole page': (store) => `/store-locator?map=${Object.values(around(store))},12z`,
}

function newEnv() {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'demitasse-bench-'))
  process.on('exit', () => rmSync(DATA_DIR, { recursive: true, force: true }))
  return { DATA_DIR, DEMO_DATA: 'off', RATE_LIMITS: 'off', LOG_LEVEL: 'error' }
}

async function open(env) {
  const deps = await openDeps(readEnv(env), { serving: true })
  await changeSettings(deps, { brandName: 'Benchmark' }, 'benchmark')
  return { deps, app: buildApp(deps), stores: await listStores(deps.db.read) }
}

const evenSample = (list, count) =>
  Array.from({ length: count }, (_, index) => list[Math.floor((index * list.length) / count)])

/** Processor time, which other work on the machine disturbs far less than it does the clock. */
async function cpuMs(app, url) {
  const before = process.cpuUsage()
  const { statusCode, body } = await app.inject(url)
  const { user, system } = process.cpuUsage(before)
  if (statusCode !== 200 && statusCode !== 404) throw new Error(`${url} answered ${statusCode}: ${body}`)
  return (user + system) / 1000
}

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]

const [file] = process.argv.slice(2)
if (!file) {
  console.error('Usage: node bench/store-search.js STORES.csv')
  process.exit(2)
}

const env = newEnv()
const imported = await demitasse(env, 'import', 'stores', file, '--skip-invalid', '--default', HOURS)
if (imported.code !== 0) throw new Error(imported.stderr)
const whole = await open(env)
const sample = evenSample(whole.stores, Math.min(SAMPLE_STORES, whole.stores.length))
const small = await open(newEnv())
await small.deps.db.tx((tx) => saveStores(tx, sample))

const rows = {}
for (const [kind, urlOf] of Object.entries(KINDS)) {
  const urls = evenSample(sample, SEARCHES).map(urlOf)
  // They take turns, so that a busy spell slows both. Each turn warms up, since a process holds one directory of stores.
  const times = [[], []]
  for (let turn = 0; turn < 2 * TURNS; turn++) {
    const { app } = [small, whole][turn % 2]
    for (const url of urls.slice(0, WARM_UP)) await cpuMs(app, url)
    for (const url of urls) times[turn % 2].push(await cpuMs(app, url))
  }
  const [few, many] = times.map((own) => percentile(own, 0.5))
  const round = (value) => Number(value.toFixed(2))
  rows[kind] = {
    [`median, ${sample.length}`]: round(few),
    [`median, ${whole.stores.length}`]: round(many),
    ratio: round(many / few),
    [`p95, ${whole.stores.length}`]: round(percentile(times[1], 0.95)),
  }
}

console.log(`Milliseconds of processor time a request. Node ${process.version}, ${cpus()[0].model}.`)
console.table(rows)
for (const { app, deps } of [small, whole]) await app.close().then(() => deps.db.close())
