import t from 'tap'
import { readCatalogue } from '#modules/catalogue'
import { counts, lines, openChain, rowsOf, workbook } from '../support/imports.js'

const chain = await openChain(t)
const productCalled = async (name) => (await chain.products()).find((product) => product.name === name)
const sizesOf = async (name) =>
  (await productCalled(name)).forms.flatMap(({ sizes }) => sizes.map((size) => `${size.name} ${size.priceCents}`))
const rowsIn = async (kind) => JSON.parse(await chain.json(kind))

t.test('hours are read as people write them, and never guessed', async (t) => {
  for (const [headings, cells, hours] of [
    ['Hours', '"Mon-Fri 7am-5:30pm, Sat 8am to noon"', 'Mo-Fr 07:00-17:30; Sa 08:00-12:00'],
    ['Hours', 'Open 24 Hours', '24/7'],
    ['Hours', 'Daily 7-5', null],
    ['Opens,Closes', '6:00 AM,1:00 AM', 'Mo-Su 06:00-01:00'],
    ['sun_hrs,mon_hrs,tue_hrs', 'Closed,12:00 AM - 12:00 AM,5:00 AM - 8:00 PM', 'Mo 00:00-24:00; Tu 05:00-20:00'],
    ['Monday hours,Special hours', '08:00-20:00,2027-12-25: x', 'Mo 08:00-20:00; 2027 Dec 25 off'],
  ]) {
    await chain.load('stores', 'Store code,lat,lng,Hours\n1,42,-71,')
    const { warnings } = await chain.load('stores', lines(`Store code,lat,lng,${headings}`, `1,42,-71,${cells}`))
    t.same([(await chain.store('1')).hours, warnings.length], [hours, hours ? 0 : 1], cells)
  }
})

t.test('an address may be in one cell, and a store a GeoJSON feature', async (t) => {
  await chain.load('stores', 'id,address\n2,"1 Pier Rd, Boston, MA 02110"')
  t.has(await chain.store('2'), { address: '1 Pier Rd', city: 'Boston', region: 'MA', postalCode: '02110' })

  const properties = { '@id': 'node/7', name: 'Pier', 'addr:housenumber': '3', 'addr:street': 'Quay St' }
  const features = [{ type: 'Feature', properties, geometry: { type: 'Point', coordinates: [-63.57, 44.65] } }]
  await chain.load('stores', JSON.stringify({ type: 'FeatureCollection', features }))
  t.has(await chain.store('node-7'), { address: '3 Quay St', latitude: 44.65, timeZone: 'America/Halifax' })
})

t.test('unnumbered stores at one address are told apart by their hours', async (t) => {
  const file = lines(
    'address,lat,lng,hours',
    ...['24/7', 'Daily 5am-9pm', '24/7', ''].map((hours) => `Airport,42,-71,${hours}`),
  )
  t.same(counts(await chain.load('stores', file)), [2, 0, 2, 0])
  t.same(counts(await chain.load('stores', file)), [0, 0, 4, 0])
})

t.test("other systems' menus keep their variations, and hidden items stay off sale", async (t) => {
  for (const [name, file] of Object.entries({
    Square: lines(
      'Token,Item Name,Variation Name,Categories,Square Online Item Visibility,Price,Archived',
      'T1,Square,Small,"Tea, Hot",hidden,3.00,N',
      'T2,Square,Large,"Tea, Hot",hidden,4.50,N',
    ),
    Shopify: lines(
      'Handle,Title,Option1 Name,Option1 Value,Variant Price,Image Src,Status',
      'tin,Shopify,Size,Small,3.00,a.jpg,draft',
      'tin,,,Large,4.50,,',
      'tin,,,,,b.jpg,',
    ),
    Loyverse: lines(
      'Handle,SKU,Name,Option 1 value,Sold by weight,Available for sale [Pier],Price [Pier]',
      'pot,10001,Loyverse,Small,N,N,3.00',
      'pot,10002,,Large,N,N,4.50',
    ),
    Sheet: lines('Drink,Small,Large,Hidden', 'Sheet,$3,$4.50,yes'),
  })) {
    t.same(counts(await chain.load('menu', file)), [2, 0, 0, 0], name)
    t.same(await sizesOf(name), ['Small 300', 'Large 450'])
    t.equal((await productCalled(name)).onSale, false)
  }
})

t.test('modifiers come from a further sheet, or from among the items', async (t) => {
  const clover = workbook({
    Instructions: [['Fill in the next sheets']],
    Items: [
      ['Clover ID', 'Name', 'Price', 'Modifier Groups'],
      ['C1', 'Cortado', 4.55, 'Milk'],
      ['', '', '', 'Syrup'],
    ],
    'Modifier Groups': [
      ['Modifier Group Name', 'Modifier', 'Price'],
      ['Milk', 'Oat', 0.7],
      ['', 'Soy', 0.5],
      ['Syrup', 'Fig', 0],
    ],
  })
  await chain.load('menu', clover)
  t.match(await productCalled('Cortado'), { forms: [{ sizes: [{ priceCents: 455 }] }] })
  t.match(await rowsIn('menu').then((rows) => rows.find(({ name }) => name === 'Cortado').option_groups), /milk.*syrup/)

  const toast = lines(
    'Item ID,GUID,Name,Base Price,Modifier,SKU',
    '1600000000000000001,a,Bar,3.00,No,0402',
    '1600000000000000002,b,Jam,0.25,Yes,',
  )
  await chain.load('menu', toast)
  t.has(await chain.item('0402'), { product: { name: 'Bar' } })
  const { groups } = await readCatalogue(chain.deps.db.read)
  t.same(
    [...groups.values()]
      .flatMap(({ options }) => options.map(({ name, priceCents }) => `${name} ${priceCents}`))
      .sort(),
    ['Fig 0', 'Jam 25', 'Oat 70', 'Soy 50'],
  )
})

t.test('two items that share a barcode both come in, and a free one is pointed out', async (t) => {
  const file = lines('Item ID,Name,Base Price,SKU', '71,Nuts,2,0077', '72,NUTS,2,0077', '73,Water,0,0077')
  const report = await chain.load('menu', file)

  t.same(counts(report), [2, 0, 1, 0])
  t.match(report.warnings, [{ row: 3 }, { row: 4, reason: /SKU 0077/ }, { row: 4, reason: /free/ }])
  t.has(await chain.item('73'), { product: { name: 'Water' } })
  t.same(counts(await chain.load('menu', file)), [0, 0, 3, 0])
})

t.test('a nutrition file adds to sizes that are on the menu', async (t) => {
  await chain.load('menu', lines('name,size,price,sku', 'Frappé,Tall,4,F1', 'Frappé,Grande,5,F2'))
  const file = lines(
    'Beverage,Size,Calories,Fat (g)',
    'frappe,tall,"1,200",1.125',
    'frappe,grande,1.300,2',
    'Gone,,5,1',
  )

  const report = await chain.load('menu', file, { skipInvalid: true })
  t.same([rowsOf(report.warnings), rowsOf(report.skipped)], [[3], [4]])
  const rows = (await rowsIn('menu')).filter(({ name }) => name === 'Frappé')
  t.same(
    rows.map(({ calories, fat_g }) => [calories ?? null, fat_g]),
    [
      [1200, 1.125],
      [null, 2],
    ],
  )
})

t.test("a birthday's order of day and month is the file's, or it is left out", async (t) => {
  for (const [written, read] of [
    [
      ['03/04/1990', '12/25/1980'],
      ['--03-04', '--12-25'],
    ],
    [
      ['03.04.1990', '25.12.1980'],
      ['--04-03', '--12-25'],
    ],
    [
      ['03/04/1990', '05/05/1980'],
      [null, '--05-05'],
    ],
    [
      ['"March 4, 1990"', '29-Feb-80'],
      ['--03-04', '--02-29'],
    ],
    [
      ['1990-02-30', '0000-12-25'],
      [null, '--12-25'],
    ],
  ]) {
    const file = lines('email,dob', ...written.map((date, index) => `sample${index}@example.com,${date}`))
    const { warnings } = await chain.load('members', file)
    t.same(
      (await rowsIn('members')).map(({ birthday }) => birthday),
      read,
    )
    t.equal(warnings.length, read.includes(null) ? 1 : 0)
  }
})

t.test('a balance enters the ledger once, even when two imports race', async (t) => {
  const cards = Array.from({ length: 150 }, (_, index) => `${6011000000000000001n + BigInt(index)},1234,${index}.00`)
  const file = lines('Code,PIN,Balance', ...cards)
  await Promise.all([chain.load('cards', file), chain.load('cards', file)])
  t.match(await chain.load('cards', file.replace(',1.00', ',9.00')), {
    unchanged: 150,
    warnings: [{ row: 3, reason: /1\.00 USD, which is kept/ }],
  })

  const total = (rows, column) => rows.reduce((sum, row) => sum + row[column], 0)
  const opening = (await rowsIn('ledger')).filter(({ account }) => account === 'imported')
  t.same([opening.length, total(opening, 'amount'), total(await rowsIn('cards'), 'balance')], [149, 11_175, 11_175])
})

t.test('card numbers that a spreadsheet has cut short are refused by name', async (t) => {
  const cut = Array.from({ length: 6 }, (_, index) => `60110000000001${index}0,5`)
  t.match((await chain.load('cards', lines('number,balance', ...cut))).refused, /6011000000000100.*spreadsheet/)
  const stored = workbook({
    Cards: [
      ['Number', 'Balance'],
      [6.011e18, 5],
    ],
  })
  t.match((await chain.load('cards', stored)).skipped, [{ row: 2, reason: /6\.011e\+18.*rounded/ }])
})
