import { join } from 'node:path'
import { eq } from 'drizzle-orm'
import t from 'tap'
import { listCategories, readCatalogue, ruleCovers, setStoreItem } from '#modules/catalogue'
import { storeItems } from '#modules/catalogue/menu/tables'
import { importers, importTable } from '#modules/exchange'
import { listOffers } from '#modules/loyalty'
import { offers } from '#modules/loyalty/offers/tables'
import { readSettings } from '#modules/settings'
import { openDeps } from '#platform/deps'
import { readEnv } from '#platform/env'
import { fold } from '#platform/text'
import { joinWithCards, openCardShop } from '../support/cardholder.js'
import { edit, editorFields } from '../support/forms.js'
import { demitasse, newInstallation } from '../support/installation.js'
import { FIXTURE_KEY, FIXTURES } from '../support/sample-books.js'
import { textOf } from '../support/visitor.js'

const shop = await openCardShop(t)
const owner = await shop.signInStaff()
const { db } = shop.deps

async function categoryPath(name) {
  const { productNumber, depth } = listCategories(await readCatalogue(db.read)).find((each) => each.name === name)
  return `/admin/menu/categories/${productNumber}/${depth}`
}
const rename = async (from, name) => edit(owner, await categoryPath(from), { name })
const setSale = async (name, status) => owner.follow(owner.post(`${await categoryPath(name)}/status`, { status }))
const productPath = (number) => `/admin/menu/products/${number}`

async function makeCoupon(code, productsAdded) {
  const fields = { title: code, code, cents: '1.00', productsAdded }
  return (await edit(owner, '/admin/offers/new/amount', fields)).headers.location
}

async function discountOn(sku, code) {
  const order = { storeNumber: 'T', cart: { items: [{ sku }], offers: [{ code }] } }
  const { summary } = await shop.visitor().operation('priceOrderGuest', { order })
  return 0 - (summary.lineItems.find(({ key }) => key === 'discount')?.amount ?? 0)
}

/** For each reward rule, the numbers of the products that it covers. */
async function rewardCoverage(deps = shop.deps) {
  const { products, identities } = await readCatalogue(deps.db.read)
  return (await readSettings(deps)).rewardRules.map((rule) =>
    products
      .filter((product) => ruleCovers(rule, product, identities.refs.get(product.productNumber)))
      .map(({ productNumber }) => productNumber),
  )
}

t.test('an offer follows its category and its product to their new names', async (t) => {
  await shop.addItem('SCARF', 900, { menu: 'Shop', category: 'Woollens' })
  await shop.addItem('PIN', 300, { menu: 'Shop', category: 'Trinkets', name: 'Enamel pin' })
  const path = await makeCoupon('WARM', 'Shop › Woollens\nenamel PIN')
  await rename('Woollens', 'Knitwear')
  await rename('Shop', 'Store')
  await edit(owner, productPath('PIN'), { name: 'Badge' })
  await shop.addItem('HAT', 900, { menu: 'Store', category: 'Knitwear' })
  await shop.addItem('RUG', 900, { menu: 'Shop', category: 'Woollens', name: 'Enamel pin' })

  const discounts = ['SCARF', 'PIN', 'HAT', 'RUG'].map((sku) => discountOn(sku, 'WARM'))
  t.same(await Promise.all(discounts), [100, 100, 100, 0])
  t.match(await owner.read(path), /Store › Knitwear Store › Trinkets › Badge.*Knitwear or Badge/)
})

t.test('and through an import that renames them', async (t) => {
  await shop.addItem('BUN', 300, { menu: 'Oven', category: 'Pastries' })
  await makeCoupon('BUNS', 'Oven')
  const before = await rewardCoverage()
  const file = 'product_number,sku,name,menu,category,price\nBUN,BUN,BUN,Hearth,Sweet things,3.00'
  t.match(await importTable(shop.deps, importers.menu, Buffer.from(file)), { value: { report: { updated: 1 } } })
  t.equal(await discountOn('BUN', 'BUNS'), 100)
  t.same(await rewardCoverage(), before)
})

t.test('a name that matches nothing is refused, and stays in its box', async (t) => {
  const page = await owner.get('/admin/offers/new/amount')
  const typed = editorFields(page, { productsAdded: 'Bakery\nUnicorns', redraft: 'check:products' })
  const answer = await owner.post('/admin/offers/new/amount', typed)
  t.match(textOf(answer), /Food › Bakery.*no product or category with this name: Unicorns/)
  t.match(answer.body, 'value="Unicorns"')
})

t.test('an offer whose product was deleted says so, covers nothing, and can be switched off', async (t) => {
  await shop.addItem('FAD', 500, { onSale: false })
  const path = await makeCoupon('FAD-OFF', 'FAD')
  await owner.post(`${productPath('FAD')}/remove`)
  t.match(await owner.read(path), /Products gone.*FAD \(no longer on the menu\)/)
  t.equal(await discountOn('TEN', 'FAD-OFF'), 0)
  t.equal((await edit(owner, path, { isOn: [] })).statusCode, 303)
  t.match(
    (await listOffers(shop.deps)).find(({ offer }) => offer.code === 'FAD-OFF'),
    { status: 'off', offer: { products: ['product:FAD'] } },
  )
})

t.test('no renaming changes what a reward buys, and later products follow their category', async (t) => {
  const before = await rewardCoverage()
  await rename('Drinks', 'Sips')
  await rename('At home', 'Pantry')
  await rename('Lunch', 'Tea time')
  await edit(owner, productPath('TEN'), { name: 'Ten cookie tin' })
  t.same(await rewardCoverage(), before)

  await shop.addItem('FIZZ', 400, { menu: 'Sips', category: 'Sodas' })
  t.ok((await rewardCoverage())[2].includes('FIZZ'))
})

t.test('a reward can be given a product by name in the console, and a member spends Stars on it', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 6000)
  await ada.order(50, cardId)
  const price = async () => (await ada.price([{ sku: 'DOLLAR' }], 'T', ['STARS_100'])).summary.price
  t.equal(await price(), 100)
  t.equal((await edit(owner, '/admin/settings/rewards', { 'rewardRules.1.productsAdded': 'DOLLAR' })).statusCode, 303)
  t.equal(await price(), 0)
})

t.test('putting a category back revives only what went with it', async (t) => {
  for (const [sku, subcategory] of [
    ['CUP', ''],
    ['OLD-CUP', ''],
    ['STRAW', 'Straws'],
  ]) {
    await shop.addItem(sku, 500, { category: 'Ware', subcategory })
  }
  const onSale = async () => {
    const { byNumber } = await readCatalogue(db.read)
    return ['CUP', 'OLD-CUP', 'STRAW'].filter((number) => byNumber.get(number).onSale)
  }
  await owner.post(`${productPath('OLD-CUP')}/status`, { status: 'off_sale' })
  await setSale('Straws', 'off_sale')
  await setSale('Ware', 'off_sale')
  t.same(await onSale(), [])
  await rename('Ware', 'Tableware')
  t.match(textOf(await setSale('Tableware', 'on_sale')), '2 products were taken off sale separately')
  t.same(await onSale(), ['CUP'])
  await setSale('Straws', 'on_sale')
  t.same(await onSale(), ['CUP', 'STRAW'])
})

t.test("the stores' prices follow a size or an option to its new SKU", async (t) => {
  const rows = async () =>
    (await db.read.select().from(storeItems).where(eq(storeItems.storeNumber, 'T')).orderBy(storeItems.priceCents)).map(
      ({ sku, priceCents }) => `${sku} ${priceCents}`,
    )
  const fieldWith = async (path, sku) =>
    editorFields(await owner.get(path)).find(([name, value]) => value === sku && name.endsWith('.sku'))[0]
  const { byNumber, groups } = await readCatalogue(db.read)
  const [{ sku: milk }] = byNumber.get('1001').forms[0].defaults
  const group = [...groups.values()].find((each) => JSON.stringify(each).includes(`"sku":"${milk}"`))
  for (const [sku, priceCents] of [
    [milk, 5],
    ['LATTE-12', 612],
    ['LATTE-16', 616],
  ]) {
    await db.tx((tx) => setStoreItem(tx, { storeNumber: 'T', sku, priceCents }))
  }

  const latte = productPath('1001')
  await edit(owner, latte, {
    [await fieldWith(latte, 'LATTE-12')]: 'LATTE-16',
    [await fieldWith(latte, 'LATTE-16')]: 'LARGE',
  })
  const options = `/admin/menu/options/${group.code}`
  await edit(owner, options, { [await fieldWith(options, milk)]: 'RENAMED' })
  t.same(await rows(), ['RENAMED 5', 'LATTE-16 612', 'LARGE 616'])
  t.equal((await readCatalogue(db.read)).byNumber.get('1001').forms[0].defaults[0].sku, 'RENAMED')
})

t.test("0.1.0's offers and rewards cover exactly what they did", async (t) => {
  const { env, remove } = await newInstallation({ SECRET_KEY: FIXTURE_KEY })
  t.match(await demitasse(env, 'restore', join(FIXTURES, '0.1.0.sqlite.gz')), { code: 0 })
  const deps = await openDeps(readEnv(env), { serving: false })
  t.teardown(() => deps.db.close().then(remove))

  // The fixture's offers, and the other things that 0.1.0 let an offer name.
  const names = {
    BIRTHDAY: ['Drinks', 'Food'],
    'DOUBLE-TEA': ['Tea'],
    'FIVE-BITES': ['Food'],
    'HALF-BAKED': ['Bakery'],
    HELLO: ['1001', 'cakes AND cookies', 'Mócha', 'Test'],
    'TRY-TWO': ['Since renamed'],
  }
  for (const code of ['HELLO', 'TRY-TWO']) {
    await deps.db.tx((tx) => tx.update(offers).set({ products: names[code] }).where(eq(offers.code, code)))
  }
  t.match(await demitasse(env, 'audit'), { code: 0 })

  const { products, identities } = await readCatalogue(deps.db.read)
  const numbersWhere = (isCovered) => products.filter(isCovered).map(({ productNumber }) => productNumber)
  for (const offer of await deps.db.read.select().from(offers)) {
    const before = numbersWhere(({ productNumber, name, menu, category, subcategory }) =>
      names[offer.code].some((named) =>
        [productNumber, name, menu, category, subcategory].map(fold).includes(fold(named)),
      ),
    )
    const now = numbersWhere(({ productNumber }) =>
      identities.refs.get(productNumber).some((ref) => offer.products.includes(ref)),
    )
    t.same(now, before, offer.code)
    t.ok(offer.products.length > 0 && (now.length > 0 || offer.code === 'TRY-TWO'))
  }

  const says = ({ menu, category, subcategory, name }, words) =>
    words.some((word) => new RegExp(`\\b${word}(e?s)?\\b`).test(fold([menu, category, subcategory, name].join(' '))))
  const byWords = (await readSettings(deps)).rewardRules.map(({ words, except }) =>
    numbersWhere((product) => (words.length === 0 || says(product, words)) && !says(product, except)),
  )
  t.same(await rewardCoverage(deps), byWords)
})
