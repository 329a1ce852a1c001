import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import t from 'tap'
import { catalogueIn, readCatalogue, saveTranslations } from '#modules/catalogue'
import { saveStaff } from '#modules/identity'
import { staffActions } from '#modules/settings/activity/tables'
import { findStore, listStores, weekAhead } from '#modules/stores'
import { joinWithCards, refund } from '../support/cardholder.js'
import { edit, editorFields, upload } from '../support/forms.js'
import { demitasse, PASSWORD } from '../support/installation.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const LATTE = '/admin/menu/products/1001'

const shop = await openShop(t)
const owner = await shop.signInStaff()
const guest = shop.visitor()
const menu = () => readCatalogue(shop.deps.db.read)
const store = (number) => findStore(shop.deps.db.read, number)
const typedIn = (page) => Object.fromEntries(editorFields(page))
const mistakesIn = ({ body }) =>
  [...body.matchAll(/class="error-summary".*?<\/div>/gs)].flatMap(([box]) =>
    [...box.matchAll(/href="#([^"]+)"/g)].map(([, name]) => name),
  )

t.test('saving an editor untouched changes nothing', async (t) => {
  await shop.addStore({ storeNumber: 'a/b', amenities: ['Dog bowl'], hours: '08:00-12:00; Jun-Aug Sa 07:00-22:00' })
  await shop.addStore({
    storeNumber: 'night',
    hours: 'Mo-Fr 06:00-11:00,18:00-02:00; We off; 2027 Jul 8-9 10:00-12:00; Dec 30-Jul 6 off',
  })
  const timesOf = (hours) => weekAhead(hours, 'UTC', shop.deps.clock.now())
  const withTimes = (all) => all.map((each) => ({ ...each, hours: timesOf(each.hours) }))
  async function snapshot() {
    const { products, groups } = await menu()
    return { products: withTimes(products), groups, stores: withTimes(await listStores(shop.deps.db.read)) }
  }
  const before = await snapshot()
  const paths = [
    ...before.products
      .filter((product, index) => index % 6 === 0 || product.hours.length > 0)
      .map(({ productNumber }) => `/admin/menu/products/${productNumber}`),
    ...[...before.groups.keys()].map((code) => `/admin/menu/options/${code}`),
    ...before.stores.map(({ storeNumber }) => `/admin/stores/${encodeURIComponent(storeNumber)}/edit`),
  ]
  const refused = []
  for (const path of paths) {
    const answer = await edit(owner, path)
    if (answer.statusCode !== 303) refused.push([path, answer.statusCode, mistakesIn(answer)])
  }
  t.same(refused, [])
  t.strictSame(await snapshot(), before)
})

t.test('of two people who save at once, one wins and the other keeps what they typed', async (t) => {
  for (const path of [LATTE, '/admin/menu/options/roast', '/admin/stores/102/edit', '/admin/menu/categories/1001/1']) {
    const page = await owner.get(path)
    const names = ['Ours', 'Theirs']
    const answers = await Promise.all(names.map((name) => owner.post(path, editorFields(page, { name }))))
    t.same(answers.map(({ statusCode }) => statusCode).sort(), [303, 409], path)

    const lost = answers.findIndex(({ statusCode }) => statusCode === 409)
    t.equal(typedIn(answers[lost]).name, names[lost])
    t.same(textOf(answers[lost]).match(/Saved now: \w+/g), [`Saved now: ${names[1 - lost]}`])
    t.equal(typedIn(await owner.get(path)).name, names[1 - lost])

    const again = await owner.post(path, editorFields(answers[lost], { name: typedIn(page).name }))
    t.equal(again.statusCode, 303, 'saving again, knowingly, wins')
  }
})

t.test('a product is built row by row without a script, and every mistake is named', async (t) => {
  const path = '/admin/menu/new-product'
  const logged = async () => (await shop.deps.db.read.select().from(staffActions)).length
  const loggedBefore = await logged()
  let page = await edit(owner, path, {
    name: '<b>Cortado</b>',
    'forms.0.sizes.0.name': 'Double',
    redraft: 'add:forms.0.sizes',
  })
  page = await owner.post(
    path,
    editorFields(page, { 'forms.0.sizes.1.name': 'Single', redraft: 'earlier:forms.0.sizes.1' }),
  )
  t.match(typedIn(page), { 'forms.0.sizes.0.name': 'Single', 'forms.0.sizes.1.name': 'Double' })
  t.equal(await logged(), loggedBefore, 'redrawing a form is not an action')

  const sizes = { 'forms.0.sizes.0.price': '3,5', 'forms.0.sizes.1.price': '-4', 'forms.0.sizes.1.sku': 'OAT' }
  page = await owner.post(path, editorFields(page, { ...sizes, menu: 'Drinks', 'forms.0.recipe.0.sku': 'WHOLE' }))
  t.equal(page.statusCode, 422)
  t.same(mistakesIn(page).sort(), ['category', 'forms.0.recipe.0.sku', 'forms.0.sizes.1.price', 'forms.0.sizes.1.sku'])

  const mended = editorFields(page, {
    ...{
      category: 'Small cups',
      'forms.0.sizes.1.price': '$4',
      'forms.0.sizes.1.sku': '',
      'forms.0.groups.0.code': 'milk',
    },
    ...{ 'forms.0.sizes.0.nutrition.calories': '80', 'forms.0.sizes.0.allergens': 'Milk, Soy' },
    ...{ 'hours.mode': 'week', 'hours.week.0.from': '06:00', 'hours.week.0.to': '11:00' },
  })
  const { location } = (await owner.post(path, mended)).headers
  t.match(mistakesIn(await owner.post(path, mended)), ['name'], 'a repeat adds no twin')
  const product = (await menu()).byNumber.get(location.split('/').at(-1))
  t.match(product, {
    hours: 'Mo-Su 06:00-11:00',
    forms: [
      { sizes: [{ priceCents: 350, nutrition: { calories: 80 }, allergens: ['Milk', 'Soy'] }, { priceCents: 400 }] },
    ],
  })
  t.match(await guest.read('/menu/drinks/small-cups'), '<b>Cortado</b> from $3.50')
  t.ok((await guest.order([{ sku: product.forms[0].sizes[1].sku }])).orderId)
})

t.test("an option that is removed leaves the recipes and the stores' prices", async (t) => {
  await shop.addItem('TEA', 300, {
    optionGroups: [
      {
        code: 'extras',
        name: 'Extras',
        options: [
          { sku: 'LEMON', name: 'Lemon' },
          { sku: 'MINT', name: 'Mint' },
        ],
      },
    ],
    defaults: [{ sku: 'LEMON' }],
  })
  await owner.post('/admin/board/101/availability', { sku: 'LEMON', price: '9' })
  await owner.post('/admin/board/101/availability', { sku: 'TEA', price: '3.25' })
  t.match(await owner.read('/admin/menu/products/TEA/prices?q=101'), '$3.25')

  const path = '/admin/menu/options/extras'
  await owner.post(path, editorFields(await edit(owner, path, { redraft: 'remove:options.0' })))
  t.same((await menu()).byNumber.get('TEA').forms[0].defaults, [])
  await edit(owner, path, { 'options.1.name': 'Lemon', 'options.1.price': '-0.25' })
  const priced = await guest.price([{ sku: 'TEA', childItems: [{ sku: 'LEMON', quantity: 1 }] }])
  t.match(priced.summary.lineItems[0], { key: 'subtotal', amount: 300 })

  t.same(mistakesIn(await edit(owner, path, { min: '3' })), ['min'])
  t.match(textOf(await owner.follow(owner.post(`${path}/remove`))), 'Products still offer this group')
  await edit(owner, '/admin/menu/products/TEA', { 'forms.0.groups.0.code': '' })
  await owner.post(`${path}/remove`)
  t.notOk((await menu()).groups.has('extras'))
})

t.test('the order of the menu, featured items and taking off sale', async (t) => {
  const categories = async () => (await menu()).shelves[0].shelves.map(({ name }) => name)
  const [first, second, ...rest] = await categories()
  await owner.post('/admin/menu/categories/1001/1/status', { status: 'later' })
  t.same(await categories(), [second, first, ...rest])

  const placeOfLatte = async () => (await menu()).products.findIndex(({ productNumber }) => productNumber === '1001')
  const place = await placeOfLatte()
  await owner.post(`${LATTE}/status`, { status: 'later' })
  t.equal(await placeOfLatte(), place + 1)

  await owner.post('/admin/menu/products/TEA/status', { status: 'featured' })
  t.match(await guest.read('/menu/featured'), 'TEA')
  await owner.post('/admin/menu/categories/TEA/0/status', { status: 'off_sale' })
  t.match(await guest.price([{ sku: 'TEA' }]), { error: { code: 'ITEMS_UNAVAILABLE' } })
  const list = await owner.read('/admin/menu?state=off_sale')
  t.match(list, 'TEA')
  t.notMatch(list, 'Cortado')
})

t.test('a product that is off sale can be deleted, and what was ordered still reads', async (t) => {
  const path = '/admin/menu/products/BANNOCK'
  const line = [{ sku: 'BANNOCK' }]
  await shop.addItem('BANNOCK', 300)
  await owner.post('/admin/board/101/availability', { sku: 'BANNOCK', price: '9' })
  await shop.deps.db.tx((tx) => saveTranslations(tx, 'fr-CA', [['product:BANNOCK', 'Galette']]))
  const [ada] = await joinWithCards(shop)
  const { orderId, orderToken } = await ada.order(line, ada.methodId, { storeNumber: '101' })
  await ada.visitor.operation('addFavoriteProduct', { item: line[0] })
  await ada.visitor.post('/menu/product/BANNOCK/single', { size: 'one' })
  t.match(textOf(await owner.follow(owner.post(`${path}/remove`))), 'Take it off sale first')

  await owner.post(`${path}/status`, { status: 'off_sale' })
  t.match(await owner.read(path), 'Delete this product')
  t.match(textOf(await owner.follow(owner.post(`${path}/remove`))), 'The product is deleted')
  t.match(await guest.price(line), { error: { code: 'ITEMS_NOT_FOUND' } })
  for (const page of ['/menu/cart', '/menu/previous', '/menu/favorites'])
    t.match(await ada.visitor.read(page), /BANNOCK.*unavailable/i, page)
  t.match(await guest.read(`/orders/${orderToken}`), 'BANNOCK')
  t.equal((await refund(owner, orderId)).statusCode, 200)

  await shop.addItem('BANNOCK', 300)
  t.match((await guest.price(line)).summary.lineItems[0], { amount: 300 }, 'its successor inherits nothing')
  t.equal(catalogueIn(await menu(), 'fr-CA').byNumber.get('BANNOCK').name, 'BANNOCK')
})

t.test('a photo is served in several widths, and outlives an edit', async (t) => {
  const picture = (width, height) =>
    sharp({ create: { width, height, channels: 3, background: '#a63' } })
      .jpeg()
      .toBuffer()
  const send = (photo) => upload(owner, `${LATTE}/photos`, { formCode: 'hot', photo })
  t.match(textOf(await send(Buffer.from('not a photo'))), 'Choose a JPEG')
  t.match(textOf(await send(await picture(900, 100))), 'at least 320 pixels')
  t.equal((await send(Buffer.alloc(10 * 1024 * 1024 + 1))).statusCode, 413)

  const opened = await owner.get(LATTE)
  t.equal((await send(await picture(1500, 1000))).statusCode, 303)
  t.equal((await owner.post(LATTE, editorFields(opened, { description: 'Silky.' }))).statusCode, 303)

  const [, srcset] = /class="product__picture"[^>]* srcSet="([^"]+)"[^>]* width="400" height="400"/.exec(
    (await guest.get('/menu/product/1001/hot')).body,
  )
  const served = []
  for (const [url, promised] of srcset.split(', ').map((each) => each.split(' '))) {
    const { format, width, height } = await sharp((await guest.get(url)).rawPayload).metadata()
    served.push(`${promised} ${format} ${width}x${height}`)
  }
  t.same(
    served,
    [160, 320, 640, 1280].map((side) => `${side}w webp ${side}x${side}`),
  )
  await upload(owner, `${LATTE}/photos`, { formCode: 'hot', removes: 'yes' })
  t.equal((await menu()).byNumber.get('1001').forms[0].photoUrl, null)
})

t.test('French falls back to the original, and travels in the JSON export', async (t) => {
  async function translate(path, texts) {
    const page = await owner.get(path)
    const fieldOf = (label) => new RegExp(`<label for="(\\w+)">${label}</label>`).exec(page.body)[1]
    const typed = Object.fromEntries(Object.entries(texts).map(([label, text]) => [fieldOf(label), text]))
    t.equal((await owner.post(path, editorFields(page, typed))).statusCode, 303)
    return owner.post(path, editorFields(page))
  }
  const stale = await translate(`${LATTE}/french`, {
    Latte: 'Café au lait',
    'Silky.': 'Soyeux.',
    Drinks: 'Boissons',
    '12 oz': '355 ml',
    Hot: '',
  })
  t.equal(stale.statusCode, 409)
  await translate('/admin/menu/options/milk/french', { 'Oat milk': "Lait d'avoine" })
  await translate('/admin/menu/french', { Cortado: 'Noisette' })
  await edit(owner, '/admin/menu/categories/1001/0', { name: 'Beverages' })

  const original = await menu()
  const french = catalogueIn(original, 'fr-CA')
  t.match(french.items.get('LATTE-12'), {
    product: { name: 'Café au lait', description: 'Soyeux.' },
    form: { name: 'Hot' },
    size: { name: '355 ml' },
  })
  t.match(french.shelves[0], { name: 'Boissons', href: '/menu/beverages' })
  t.equal(french.options.get('OAT').name, "Lait d'avoine")
  t.equal(french.items.get('CORTADO').product.name, 'Noisette')
  t.equal(catalogueIn(original, 'en-US').byNumber.get('1001').name, 'Latte')

  const { dataDir, databaseUrl } = shop.deps.env
  const env = { DATA_DIR: dataDir, ...(databaseUrl && { DATABASE_URL: databaseUrl }) }
  const file = join(dataDir, 'menu.json')
  writeFileSync(file, (await demitasse(env, 'export', 'menu', '--json')).stdout.replace('Café au lait', 'Latté'))
  t.match((await demitasse(env, 'import', 'menu', file, '--json')).json, { created: 0, updated: 1 })
  t.equal(catalogueIn(await menu(), 'fr-CA').byNumber.get('1001').name, 'Latté')
})

t.test('a store is placed from its postal code, and keeps the hours and rates that were typed', async (t) => {
  const path = '/admin/stores/new'
  const holidays = {
    'hours.holidays.0.first': '2027-12-31',
    'hours.holidays.0.last': '2028-01-02',
    'hours.holidays.1.first': '2027-02-30',
    'hours.holidays.1.isYearly': 'on',
    'hours.holidays.1.from': '09:00',
  }
  const page = await edit(owner, path, {
    name: 'Plateau',
    storeNumber: '101',
    region: 'Quebec',
    'taxRates.0.percent': '51',
    pickupOptions: [],
    ...holidays,
  })
  t.same(mistakesIn(page).sort(), [
    'hours.holidays.1.first',
    'hours.holidays.1.to',
    'pickupOptions',
    'postalCode',
    'region',
    'storeNumber',
    'taxRates.0.percent',
  ])

  await owner.post(
    path,
    editorFields(page, {
      ...{
        storeNumber: '900',
        country: 'CA',
        region: 'qc',
        postalCode: 'h2t 1s6',
        pickupOptions: ['IN_STORE', 'CURBSIDE'],
        amenities: 'WF',
      },
      ...{
        'taxRates.0.percent': '5',
        'taxRates.0.name': 'GST',
        'taxRates.1.percent': '9.975',
        'taxRates.1.name': 'QST',
      },
      ...{
        'hours.week.0.days': ['1', '2', '3', '5'],
        'hours.week.1.days': '5',
        'hours.week.1.from': '20:00',
        'hours.week.1.to': '02:00',
      },
      ...{ 'hours.holidays.1.first': '2027-06-24', 'hours.holidays.1.to': '12:00' },
    }),
  )
  const made = await store('900')
  t.match(made, {
    region: 'QC',
    timeZone: 'America/Toronto',
    amenities: ['WF'],
    taxRates: [{ ppm: 50_000 }, { name: 'QST', ppm: 99_750 }],
  })
  t.equal(Math.round(made.latitude), 46)
  t.equal(
    made.hours,
    'Mo-We 07:00-18:00; Fr 07:00-18:00,20:00-02:00; 2027 Dec 31,2028 Jan 01-Jan 02 off; Jun 24 09:00-12:00',
  )
  t.equal((await guest.price([{ sku: 'LATTE-12' }], { storeNumber: '900' })).summary.price, 546)

  const zoneAfter = async (changes) => {
    await edit(owner, '/admin/stores/900/edit', changes)
    return (await store('900')).timeZone
  }
  t.equal(await zoneAfter({ latitude: '49.28', longitude: '-123.12' }), 'America/Vancouver', 'the zone follows the pin')
  await zoneAfter({ timeZone: 'America/Edmonton' })
  t.equal(await zoneAfter({ latitude: '49.29' }), 'America/Edmonton', 'unless it was chosen')
})

t.test('a manager pauses only their own store, and an owner closes one', async (t) => {
  await saveStaff(shop.deps, {
    email: 'manager@example.com',
    name: 'Manager',
    role: 'manager',
    storeNumbers: ['101'],
    password: PASSWORD,
  })
  const manager = await shop.signInStaff('manager')
  const refusal = async () => (await guest.price([{ sku: 'LATTE-12' }])).error?.code
  t.same((await manager.read('/admin/stores')).match(/Store \d+/g), ['Store 101'])
  t.equal((await manager.post('/admin/stores/102/pause', { minutes: '30' })).statusCode, 404)

  const opened = await owner.get('/admin/stores/101/edit')
  await manager.post('/admin/stores/101/pause', { minutes: '30' })
  t.equal((await owner.post('/admin/stores/101/edit', editorFields(opened, { phone: '555' }))).statusCode, 303)
  t.match(await manager.read('/admin/stores?state=paused'), 'Store 101', "an edit doesn't end a pause")
  t.ok(await refusal())
  await manager.post('/admin/stores/101/pause', { minutes: '0' })
  t.equal(await refusal(), undefined)

  await owner.post('/admin/stores/101/close')
  t.equal(await refusal(), 'MOP_NOT_ACCEPTED')
  t.notMatch((await guest.get('/sitemap.xml')).body, '/store/101')
  t.match(await owner.read('/admin/stores?state=closed&q=union'), 'Store 101')
  await owner.post('/admin/stores/101/reopen')
  t.equal(await refusal(), undefined)
})
