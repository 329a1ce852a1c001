import { gunzipSync } from 'node:zlib'
import { createElement } from 'react'
import t from 'tap'
import { setStoreItem } from '#modules/catalogue'
import { saveTranslations } from '#modules/catalogue/menu/translations'
import { listFeedCards, saveFeedCard } from '#modules/marketing/feed/feed-cards'
import { findStore, saveStores } from '#modules/stores'
import { DAY, MINUTE } from '#platform/clock'
import { usePage } from '#views/context'
import { usePersonalPage } from '#views/personal-page'
import { Cached } from '#views/ui/cached'
import { joinAsMember } from '../support/members.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const PAGE = '/menu/test/test'
const seen = []
const PROBES = { page: () => void seen.push(usePage()), member: () => usePersonalPage().member.firstName }
const After = () => usePersonalPage().member.firstName
const shop = await openShop(t, {}, (app) =>
  app.addHook('preHandler', async ({ query }, reply) => {
    if (!query.probe) return
    const fragment = createElement(Cached, { as: 'div', component: PROBES[query.probe], props: {} })
    return reply.page(createElement('main', null, fragment, createElement(After)))
  }),
)
await shop.addItem('Scone', 300)
await shop.addItem('Porridge', 450, { hours: '05:00-11:00' })
const { db, clock } = shop.deps

let visits = 0
/** At a new address, so that the page is rendered around its fragments. */
const render = async (visitor, headers) => textOf(await visitor.get(`${PAGE}?visit=${visits++}`, headers))
const setAt101 = (change) => db.tx((tx) => setStoreItem(tx, { storeNumber: '101', sku: 'Scone', ...change }))

async function customerAt(storeNumber) {
  const visitor = shop.visitor()
  await visitor.chooseStore(storeNumber)
  await visitor.get('/menu')
  return visitor
}

t.test('a fragment is rendered once, and is told nothing of the visit or the member', async (t) => {
  const [ada, grace] = [
    await joinAsMember(shop, { firstName: 'Ada' }),
    await joinAsMember(shop, { firstName: 'Grace' }),
  ]
  t.match((await ada.get('/menu?probe=page&token=only-ours')).body, '<div></div>Ada')
  t.match((await grace.get('/menu?probe=page')).body, '<div></div>Grace')
  t.equal(seen.length, 1)
  t.notMatch(JSON.stringify({ ...seen[0], t: null }), new RegExp(`only-ours|${ada.member.id}|${ada.member.email}`))
  t.equal((await ada.get('/menu?probe=member')).statusCode, 500, 'one that asks who is looking fails')
})

t.test("a category's tiles follow every change", async (t) => {
  const [here, elsewhere] = [await customerAt('101'), await customerAt('102')]
  t.match(await render(here), /Scone \$3.00/)
  await shop.addItem('Scone', 325)
  t.match(await render(here), /Scone \$3.25/, "the chain's price")
  await setAt101({ priceCents: 350 })
  t.match(await render(here), /Scone \$3.50/, "the store's price")
  t.match(await render(elsewhere), /Scone \$3.25/, "and not another store's")

  const french = { 'accept-language': 'fr-CA' }
  t.match(await render(here, french), /Scone 3,50/)
  await db.tx((tx) => saveTranslations(tx, 'fr-CA', [['product:Scone', 'Petit pain']]))
  t.match(await render(here, french), /Petit pain 3,50/, 'a translation')
  t.match(await render(here), /Scone \$3.50/, 'in that language only')

  t.notMatch(await render(here), /Porridge \$4.50 Not/)
  await shop.passMinutes(120)
  t.match(await render(here), /Porridge \$4.50 Not/, 'the time of day')
})

t.test('what is sold out for a while comes back on time, in a cached page too', async (t) => {
  await db.tx(async (tx) => saveStores(tx, [{ ...(await findStore(tx, '101')), hours: '24/7' }]))
  const visitor = await customerAt('101')
  async function readCached() {
    const { rawPayload } = await visitor.get(PAGE, { 'accept-encoding': 'gzip' })
    return textOf({ body: String(gunzipSync(rawPayload)) })
  }
  await setAt101({ availability: 'sold_out', soldOutUntil: clock.now() + 10 * MINUTE })
  for (const text of [await readCached(), await render(visitor)]) t.match(text, /Sold out/)
  await shop.passMinutes(11)
  for (const text of [await readCached(), await render(visitor)]) t.notMatch(text, /Sold out/)
})

t.test("the footer's links follow the settings", async (t) => {
  const readFooter = async () => (await shop.visitor().get('/menu')).body.split('<footer')[1]
  t.notMatch(await readFooter(), 'https://example.com/help')
  await shop.set({ commonQuestionsUrl: 'https://example.com/help' })
  t.match(await readFooter(), 'https://example.com/help')
})

t.test("each member's home and rewards show their own Stars, and the latest news", async (t) => {
  const [ada, grace] = [await joinAsMember(shop), await joinAsMember(shop)]
  const readStars = async (visitor, path) =>
    /star-progress__balance"><strong>(\d+)/.exec((await visitor.get(path)).body)[1]
  for (const path of ['/account/for-you', '/account/rewards']) t.equal(await readStars(ada, path), '0')
  await ada.order([{ sku: 'LATTE-12', quantity: 8 }])
  await shop.runJobs()
  for (const path of ['/account/for-you', '/account/rewards']) {
    t.not(await readStars(ada, path), '0')
    t.equal(await readStars(grace, path), '0')
  }

  const [model] = await listFeedCards(db.read)
  for (const title of ['Early beans', 'Late beans']) {
    await saveFeedCard(shop.deps, { ...model, audience: 'members', title, startsAt: null, endsAt: clock.now() + DAY })
    t.match(await ada.read('/account/for-you'), title)
  }
})
