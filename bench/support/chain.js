import assert from 'node:assert/strict'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import { LRUCache } from 'lru-cache'
import { productSchema, readCatalogue, saveMenu } from '#modules/catalogue'
import { prepareDemo } from '#modules/operations'
import { listStores, saveStores } from '#modules/stores'
import { MINUTE } from '#platform/clock'
import { openDeps } from '#platform/deps'
import { readEnv } from '#platform/env'
import { PASSWORD } from '../../tests/support/installation.js'
import { Client } from './client.js'
import { scratchFolder } from './folders.js'
import { startServer } from './servers.js'

export const STORE_COUNT = 200
export const FIRST_STORE = 5000
export const MENU_PATH = '/menu/benchmark/everything'
export const MENU_PRODUCTS = 60

const MAX_WAIT_MS = 300_000

// The peers neither limit rates nor log requests. NODE_ENV is left unset on purpose.
const envOf = (folder) => ({ DATA_DIR: folder, DEMO_PASSWORD: PASSWORD, RATE_LIMITS: 'off', LOG_LEVEL: 'warn' })

export const databaseIn = (folder) => join(folder, 'demitasse.sqlite')

export async function withChain(folder, work) {
  const deps = await openDeps(readEnv(envOf(folder)), { serving: true })
  try {
    return await work(deps)
  } finally {
    await deps.db.close()
  }
}

/** The sample chain, with 200 more stores that never close and a category of 60 products. */
export async function newChain(folder = scratchFolder()) {
  await withChain(folder, async (deps) => {
    await prepareDemo(deps)
    await deps.db.tx(async (tx) => {
      await addStores(tx)
      await addCategory(tx)
    })
  })
  return folder
}

async function addStores(tx) {
  const [model] = await listStores(tx)
  const stores = Array.from({ length: STORE_COUNT }, (_, index) => ({
    ...model,
    storeNumber: String(FIRST_STORE + index),
    name: `Sample store ${index + 1}`,
    hours: '24/7',
    latitude: model.latitude + 0.02 * (1 + (index % 20)),
    longitude: model.longitude - 0.02 * (1 + Math.floor(index / 20)),
  }))
  await saveStores(tx, stores)
}

async function addCategory(tx) {
  const models = (await readCatalogue(tx)).products
  const products = Array.from({ length: MENU_PRODUCTS }, (_, index) => {
    const model = models[index % models.length]
    const forms = model.forms.map((form) => ({
      ...form,
      sizes: form.sizes.map((size) => ({ ...size, sku: `B${index}-${size.sku}` })),
    }))
    const place = { menu: 'Benchmark', category: 'Everything', subcategory: '', featured: false }
    return productSchema.parse({ ...model, ...place, productNumber: `B${index}`, forms })
  })
  assert((await saveMenu(tx, { products, optionGroups: [] })).ok)
}

export async function startDemitasse(folder) {
  const server = await startServer({ name: 'Demitasse', args: ['bin/demitasse.js', 'serve'], env: envOf(folder) })
  return {
    ...server,
    async jobsDone() {
      await untilNone(folder, unreadBy('order-emails'))
      await untilNone(folder, "jobs where status = 'waiting' and run_at = 0")
    },
    reportsTallied: () => untilNone(folder, unreadBy('reports')),
  }
}

const unreadBy = (reader) =>
  `events where position is null or position > coalesce((select position from event_cursors where reader = '${reader}'), 0)`

async function untilNone(folder, rows) {
  const database = new Sqlite(databaseIn(folder), { readonly: true })
  const any = database.prepare(`select 1 from ${rows}`)
  const deadline = Date.now() + MAX_WAIT_MS
  while (any.get()) {
    assert(Date.now() < deadline, `There are still ${rows}`)
    await sleep(5)
  }
  database.close()
}

export async function visitorWithCart(server) {
  const visitor = new Client(server)
  await visitor.post('/menu/store', { storeNumber: FIRST_STORE })
  await visitor.post('/menu/product/1001/hot', { size: 'medium' })
  return visitor
}

/** Gives a function that makes a new guest buy a latte, at each store in turn. */
export function guestCheckouts(server) {
  // A real card is tokenized between the browser and the processor, at no cost to the server.
  const card = { number: '4242424242424242', expMonth: 12, expYear: 2045, cvc: '123' }
  const tokens = new LRUCache({
    max: 1,
    ttl: MINUTE,
    memoMethod: () => new Client(server).json('/sandbox/payment-tokens', card),
  })
  let count = 0

  return async () => {
    const { token } = await tokens.memo('card')
    const guest = new Client(server)
    const call = async (name, variables) => (await guest.json(`/apiproxy/v1/graph/${name}`, { variables })).data
    const number = count++
    const storeNumber = String(FIRST_STORE + (number % STORE_COUNT))
    const cart = { items: [{ sku: 'LATTE-12', quantity: 1 }] }
    const { priceOrder } = await call('priceOrderGuest', { order: { storeNumber, cart, fulfillment: {} } })
    assert(priceOrder.orderId, priceOrder.error?.code)
    const { submitOrder } = await call('submitOrderGuest', {
      input: {
        orderId: priceOrder.orderId,
        tenders: [{ id: token, tender: 'CREDIT_CARD', amount: priceOrder.summary.price }],
        guest: { firstName: 'Sample', email: `guest${number}@example.com` },
      },
    })
    assert(submitOrder.orderToken, submitOrder.error?.code)
  }
}
