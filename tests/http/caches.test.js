import { brotliDecompressSync } from 'node:zlib'
import { and, eq, isNull } from 'drizzle-orm'
import { createElement } from 'react'
import t from 'tap'
import { setStoreItem } from '#modules/catalogue'
import { findPurchase } from '#modules/payments/purchases/purchase'
import { purchases } from '#modules/payments/purchases/tables'
import { insertRows, updateRow } from '#platform/database/prepared-writes'
import { usePage } from '#views/context'
import { usePersonalPage } from '#views/personal-page'
import { overspending } from '../../scripts/script-budget.js'
import { demitasse } from '../support/installation.js'
import { joinAsMember } from '../support/members.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const PAGE = '/menu/test/test'
/** What each render of a probe was given. */
const rendered = []
const PROBES = {
  '/menu?probe=page': () => void rendered.push(usePage()),
  '/menu?probe=member': () => usePersonalPage().member.firstName,
}
const shop = await openShop(t, {}, (app) =>
  app.addHook('preHandler', async ({ url }, reply) => {
    if (PROBES[url]) return reply.cachedPage([], () => createElement(PROBES[url]))
  }),
)
await shop.addItem('Scone', 300)
await shop.addItem('Porridge', 450, { hours: '05:00-11:00' })

/** Only a browser that takes Brotli is sent cached pages. */
async function cachedPage(visitor, url = PAGE) {
  const response = await visitor.get(url, { 'accept-encoding': 'gzip, deflate, br, zstd' })
  return { ...response, body: String(brotliDecompressSync(response.rawPayload)) }
}

const read = async (visitor, url) => textOf(await cachedPage(visitor, url))

async function customerAt(storeNumber, lattes = 0, visitor = shop.visitor()) {
  await visitor.chooseStore(storeNumber)
  for (let count = 0; count < lattes; count++) await visitor.addLatte()
  await visitor.get('/menu')
  return visitor
}

t.test('each visitor gets, byte for byte, the page that is rendered for them alone', async (t) => {
  const visitors = [
    shop.visitor(),
    await customerAt('101'),
    await customerAt('101', 1),
    await customerAt('101', 2),
    await customerAt('102', 2),
    await customerAt('101', 1, await joinAsMember(shop, { firstName: 'Ada' })),
    await customerAt('101', 1, await joinAsMember(shop, { firstName: 'Grace' })),
  ]
  for (const url of [PAGE, '/menu', '/menu/drinks/espresso-bar', `${PAGE}?from=mail`]) {
    const own = []
    for (const visitor of visitors) own.push((await visitor.get(url)).body)
    const cached = await Promise.all([...visitors, ...visitors].map((visitor) => cachedPage(visitor, url)))
    t.same(
      cached.map(({ body }) => body),
      [...own, ...own],
      url,
    )
    t.ok(new Set(own).size >= visitors.length - 1, 'their pages do differ')
    t.ok(cached.every(({ headers }) => headers['cache-control'] === 'no-store' && !headers['set-cookie']))
  }
})

t.test("one visitor's notice is shown to them once, and to nobody else", async (t) => {
  const [adder, other] = [await customerAt('101'), await customerAt('101', 1)]
  const usual = await read(other)
  await adder.addLatte()
  t.match(await read(adder), /Latte/)
  t.notMatch(usual, /Latte/)
  t.equal(await read(other), usual)
  t.equal(await read(adder), usual)
})

t.test('a cached page is rendered once for all members, and is told nothing of them', async (t) => {
  const members = []
  for (const firstName of ['Ada', 'Grace'])
    members.push(await customerAt('101', 0, await joinAsMember(shop, { firstName })))
  const [ada, grace] = members
  const { id, firstName, email } = ada.member

  for (const visitor of members) await cachedPage(visitor, '/menu?probe=page')
  t.equal(rendered.length, 1)
  t.equal(rendered[0].isSignedIn, true)
  const menu = await cachedPage(ada, '/menu')
  t.equal((await cachedPage(grace, '/menu')).body, menu.body)
  for (const personal of [id, firstName, email]) {
    t.notMatch(JSON.stringify({ ...rendered[0], t: null }), personal)
    t.notMatch(menu.body, personal)
  }

  for (const headers of [{ 'accept-encoding': 'br' }, {}]) {
    t.equal((await ada.get('/menu?probe=member', headers)).statusCode, 500, 'a view that asks who is looking fails')
  }
  t.match((await ada.get('/account/personal')).body, new RegExp(`<meta name="viewer" content="${id}"/>.*</head>`))
})

t.test('a page with a notice is never cached', async (t) => {
  const visitor = await customerAt('101')
  await visitor.addLatte()
  const cookies = { ...visitor.cookies }
  rendered.length = 0
  for (let count = 0; count < 2; count++) {
    visitor.cookies = { ...cookies }
    await visitor.get('/menu?probe=page', { 'accept-encoding': 'br' })
  }
  t.equal(rendered.filter(({ notice }) => notice).length, 2)
})

t.test('the next page after a change shows it', async (t) => {
  const [here, elsewhere] = [await customerAt('101'), await customerAt('102')]
  const setAt101 = (change) =>
    shop.deps.db.tx((tx) => setStoreItem(tx, { storeNumber: '101', sku: 'Scone', ...change }))
  t.match(await read(here), /Scone \$3.00/)

  await shop.addItem('Scone', 325)
  t.match(await read(here), /Scone \$3.25/, "the chain's price")
  await setAt101({ priceCents: 350 })
  t.match(await read(here), /Scone \$3.50/, "the store's price")
  t.match(await read(elsewhere), /Scone \$3.25/, "and not another store's")
  t.equal((await here.price([{ sku: 'Scone' }])).cart.items[0].price, 350)
  await setAt101({ availability: 'sold_out' })
  t.match(await read(here), /Scone \$3.50 Sold out/, 'its stock')

  const atBreakfast = await read(here)
  await shop.passMinutes(120)
  const atNoon = await cachedPage(here)
  t.not(textOf(atNoon), atBreakfast, 'the time of day')
  t.equal(atNoon.body, (await here.get(PAGE)).body)

  const { dataDir, databaseUrl } = shop.deps.env
  const env = { DATA_DIR: dataDir, ...(databaseUrl && { DATABASE_URL: databaseUrl }) }
  t.equal((await demitasse(env, 'config', 'set', 'brandName', 'Another Roast')).code, 0)
  t.match(await read(here), /Another Roast/, 'a setting changed by another process')
})

t.test('the script budget counts what a page imports, once, and not what it may load later', async (t) => {
  const outputs = {
    main: {
      entryPoint: 'src/client/main.ts',
      imports: [
        { path: 'shared', kind: 'import-statement' },
        { path: 'later', kind: 'dynamic-import' },
      ],
    },
    shared: { imports: [{ path: 'deeper', kind: 'import-statement' }] },
    deeper: { imports: [{ path: 'shared', kind: 'import-statement' }] },
  }
  const within = (mostKb) => overspending(outputs, () => 1024, { menu: { mostKb, loads: ['main.ts'] } })
  t.same(within(3), [])
  t.same(within(2), ['Script budget: menu would load 3.0 KB, and may load 2.'])

  for (const url of ['/', '/menu', PAGE, '/menu/product/1001/hot', '/rewards']) {
    const { body } = await shop.visitor().get(url)
    t.same(
      body.match(/<script type="module"|<app-island/g),
      ['<script type="module"'],
      `${url} has only the main script`,
    )
  }
})

t.test('a prepared write stores what a plain one does', async (t) => {
  const { db } = shop.deps
  const common = {
    kind: 'test',
    subjectId: 's',
    dedupeKey: 'c',
    fingerprint: 'f',
    status: 'undone',
    returnUrl: '',
    createdAt: 1,
  }
  const row = (id) => ({ ...common, id, details: { cents: 5 }, failure: { code: 'X' } })
  await db.tx(async (tx) => {
    await tx.insert(purchases).values({ ...row('plain'), failure: undefined })
    await insertRows(tx, purchases, [{ ...row('left out'), failure: undefined }, row('cleared')])
    await insertRows(tx, purchases, [{ ...row('cleared'), createdAt: 2 }], { skipExisting: true })
    await updateRow(tx, purchases, 'cleared', { failure: null, details: undefined })
    const cleared = ['null 1', 'null 2'].map((id) => ({ ...row(id), failure: null }))
    await insertRows(tx, purchases, cleared)
    await insertRows(tx, purchases, [row('failed 1'), row('failed 2')])
  })
  const stored = await db.read
    .select()
    .from(purchases)
    .where(and(eq(purchases.kind, 'test'), isNull(purchases.failure)))
    .orderBy(purchases.id)
  t.same(
    stored,
    ['cleared', 'left out', 'null 1', 'null 2', 'plain'].map((id) => ({ ...row(id), failure: null })),
  )
  t.same(await findPurchase(db.read, 'failed 2'), row('failed 2'))
})
