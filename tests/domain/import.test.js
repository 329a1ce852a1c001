import { constants, deflateRawSync } from 'node:zlib'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import t from 'tap'
import { readCatalogue } from '#modules/catalogue'
import { MAX_BYTES } from '#modules/exchange'
import { prepareDemo } from '#modules/operations'
import { counts, lines, openChain, rowsOf, workbook } from '../support/imports.js'

t.test('a byte-order mark hides no column, and 475 cents come back unchanged', async (t) => {
  const chain = await openChain(t)
  await chain.load('menu', '\ufeffsku,name,price\nCR1,Café Crème,4.75')

  t.same(counts(await chain.load('menu', await chain.csv('menu'))), [0, 0, 1, 0])
  t.same(counts(await chain.load('menu', await chain.json('menu'))), [0, 0, 1, 0])
  t.has(await chain.item('CR1'), { product: { name: 'Café Crème' }, size: { priceCents: 475 } })
})

t.test('a table reads the same however it was saved', async (t) => {
  const chain = await openChain(t)
  const plain = 'name,description,price\nBaker’s Crème,,1204.75'
  await chain.load('menu', plain)

  for (const [way, content] of Object.entries({
    'UTF-16': iconv.encode(plain, 'utf-16'),
    'Windows-1252': iconv.encode(plain, 'windows-1252'),
    semicolons: 'name;description;price\r\nBaker’s Crème;;1.204,75 €\r\n',
    tabs: 'name\tdescription\tprice\n"Baker’s Crème"\t\t$1,204.75',
    'title and blank rows': 'Menu, spring\n\n,,\nname,description,price\n\nBaker’s Crème,,1204.75\n,,',
    'padding and other names': ' Item Name , DESC,Unit Price \n "Baker’s Crème" , , 1204.75 ',
    'an exponent': 'name,price\nBaker’s Crème,1.20475E+03',
    'full-width letters': 'ｎａｍｅ,ｐｒｉｃｅ\nＢａｋｅｒ’s Crème,１２０４．７５',
    'characters that nobody sees': 'name,price\nBaker’s\u00a0\u200bCr\x07ème\v,1204.75\x1a',
    'a later sheet': workbook({
      Notes: [['Read me first']],
      Items: [
        ['Name', 'Price'],
        ['Baker’s Crème', 1204.75],
      ],
    }),
    JSON: '[{"name": "Baker’s Crème", "price": 1204.75}]',
  })) {
    t.same(counts(await chain.load('menu', content)), [0, 0, 1, 0], way)
  }
})

/** A few hundred kilobytes that declare no size, and unpack to 320 MB. */
function understatedArchive() {
  const block = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH })
  const name = 'xl/sharedStrings.xml'
  const header = Buffer.from(`504b0304140008000800${'00'.repeat(16)}${name.length.toString(16)}000000`, 'hex')
  return Buffer.concat([header, Buffer.from(name), ...Array(320).fill(block)])
}

t.test('a file that cannot be read is refused with the cause', async (t) => {
  const chain = await openChain(t)
  for (const [content, cause, options] of [
    ['', /empty/],
    ['PK\x03\x04', /damaged workbook/],
    ['name,price\nTea,2', /has no sheets/, { sheet: 'Items' }],
    ['Thing,price\nTea,2', /--map name=Thing/],
    ['name,price\nTea,2', /no column "Cost"/, { map: { price: 'Cost' } }],
    ['name,price,Price\nTea,2,3', /Two columns/],
    ['name,price\nTea,2\n"Bun,3\nPie,4', /Row 3 has a quotation mark/],
    ['{"name": "Tea"}', /array of objects/],
    [`name,price\n${'"Tea, 12""",2\n'.repeat(1_000_100)}`, /1,000,000 rows/],
    [Buffer.alloc(MAX_BYTES + 1), /100 MB/],
    [`[${'{},'.repeat(1_000_000)}{}]`, /1,000,000 rows/],
    [workbook({ Items: '<row r="1048576"><c r="A1048576"><v>1</v></c></row>' }), /1,000,000 rows/],
    [workbook({ Items: '<row r="9000"><c r="XFD9000"><v>1</v></c></row>' }), /too many columns or cells/],
    [understatedArchive(), /unpacks to more than 300 MB/],
  ]) {
    t.match((await chain.load('menu', content, options)).refused, cause)
  }
})

t.test('a doubtful row stops the import, unless it is to be skipped', async (t) => {
  const chain = await openChain(t)
  const file = lines(
    'name,price,sku',
    'Tea,2,',
    '',
    'A,1.234,',
    'B,varies,',
    'C,-1,',
    'D,,',
    'E,4,75,E1',
    'F,1,1.23E+15',
  )

  t.same(rowsOf((await chain.load('menu', file)).skipped), [4, 5, 6, 7, 8, 9])
  t.same(counts(await chain.load('menu', file, { skipInvalid: true, dryRun: true })), [1, 0, 0, 6])
  t.same(await chain.products(), [])
  t.same(counts(await chain.load('menu', file, { skipInvalid: true })), [1, 0, 0, 6])
  t.equal((await chain.products()).length, 1)
})

t.test('stores are placed and mended', async (t) => {
  const chain = await openChain(t)
  const file = lines(
    'Store Number,Street Address,State/Province,Country,Postcode,Timezone,Lat,Lng',
    '1,1 Pier Rd,Massachusetts,,2110,,42.36,-71.05',
    '2,2 Pier Rd,ma,USA,21101234,GMT-06:00 America/Chicago,42.36,-71.05',
    '3,3 Rue Haute,Québec,,h2x1y4,,N/A,N/A',
    '4,4 Ring Rd,11,,2110,GMT+08:00 Asia/Beijing,39.9,116.4',
    '5,5 Lindenweg,,Germany,10115,,,',
  )
  const report = await chain.load('stores', file, { skipInvalid: true })

  t.same(rowsOf(report.warnings), [4, 5])
  t.same(rowsOf(report.skipped), [6], 'a German postal code is not taken for a ZIP code')
  t.has(await chain.store('1'), {
    name: '1 Pier Rd',
    region: 'MA',
    country: 'US',
    postalCode: '02110',
    timeZone: 'America/New_York',
  })
  t.has(await chain.store('2'), { region: 'MA', postalCode: '02110-1234', timeZone: 'America/Chicago' })
  t.has(await chain.store('3'), { region: 'QC', country: 'CA', postalCode: 'H2X 1Y4', timeZone: 'America/Toronto' })
  t.has(await chain.store('4'), { country: 'CN', postalCode: '2110', timeZone: 'Asia/Shanghai' })
  t.same(counts(await chain.load('stores', file, { skipInvalid: true })), [0, 0, 4, 1])
})

t.test("a store's terms are read, and a later file changes only its own columns", async (t) => {
  const chain = await openChain(t)
  await chain.load(
    'stores',
    lines(
      'store_number,latitude,longitude,hours,tax_rate,amenities,pickup_options,guest_ordering',
      '1,49.28,-123.12,24/7,GST 5; PST 7 (merchandise),wifi; OS,In store; DT,no',
      '2,40.75,-73.99,24/7,8.875%,,,',
    ),
  )
  const before = await chain.store('1')
  t.has(before, {
    taxRates: [
      { name: 'GST', ppm: 50_000 },
      { name: 'PST', ppm: 70_000, only: 'merchandise' },
    ],
    amenities: ['WF', 'OS'],
    pickupOptions: ['IN_STORE', 'DRIVE_THRU'],
    guestOrdering: false,
  })
  t.has(await chain.store('2'), { taxRates: [{ ppm: 88_750 }], guestOrdering: true, mobileOrdering: true })

  const report = await chain.load('stores', 'store_number,hours\n1.0,dawn to dusk')
  t.match(report, { unchanged: 1, warnings: [{ row: 2, reason: /hours/ }] })
  t.same(await chain.store('1'), before)

  const rates = await chain.load('stores', 'store_number,tax_rate\n1,"GST 5, QST 9.975"\n2,0.08')
  t.match(rates, { skipped: [{ row: 2 }, { row: 3, reason: /For 8%, write 8/ }] })
})

t.test('a repeat changes nothing, and of two that conflict the fuller is kept', async (t) => {
  const chain = await openChain(t)
  const report = await chain.load('stores', lines('id,name,lat,lon', '1,Pier,,', '1,Pier,42,-71', '1,Pier,42,-71'))

  t.same(counts(report), [1, 0, 2, 0])
  t.same(rowsOf(report.warnings), [2])
})

t.test('stores without numbers are found again, even at one address', async (t) => {
  const chain = await openChain(t)
  const file = lines('name,address,zip', 'Campus,1 Elm St,60601', 'Campus kiosk,1 Elm St,60601')

  t.same(counts(await chain.load('stores', file)), [2, 0, 0, 0])
  t.same(counts(await chain.load('stores', file)), [0, 0, 2, 0])
})

t.test('rows become products, forms and sizes', async (t) => {
  const chain = await openChain(t)
  const file = lines(
    'name,form,size,price,description',
    'Latte,hot,8 oz,3.50,',
    'Latte,hot,12 oz,4,Silky',
    'Latte,hot,16 oz,4.50,',
    'Latte,iced,16 oz,5,',
    'Latte,iced,16 oz,5,',
  )
  t.same(counts(await chain.load('menu', file)), [4, 0, 1, 0])
  t.match(await chain.products(), [
    {
      productNumber: /^\d{7}$/,
      description: 'Silky',
      forms: [
        { code: 'hot', art: { shape: 'cup' }, sizes: [{}, { sku: 'LATTE-HOT-12-OZ', isDefault: true }, {}] },
        { code: 'iced', art: { shape: 'glass' } },
      ],
    },
  ])
  t.same(counts(await chain.load('menu', file)), [0, 0, 5, 0])

  t.same(counts(await chain.load('menu', 'sku,price\nLATTE-HOT-8-OZ,3.75\nLATTE-ICED-16-OZ,5')), [0, 1, 1, 0])
  t.has(await chain.item('LATTE-HOT-8-OZ'), {
    product: { description: 'Silky' },
    size: { name: '8 oz', priceCents: 375 },
  })
  t.match((await chain.load('menu', 'name,price\nLatte,9')).skipped, [{ reason: /several forms or sizes/ }])
})

t.test('awkward rows settle the same way on a second run', async (t) => {
  const chain = await openChain(t)
  for (const file of [
    lines('sku,name,price', 'A1,Bun,2', 'A2,Bun,3'),
    lines('name,form,size,price', 'Chai,hot,S,3', 'Chai,,L,4', 'Chai,iced,S,3'),
  ]) {
    await chain.load('menu', file)
    t.has(await chain.load('menu', file), { created: 0, updated: 0 })
  }
})

t.test('a total is no product, and a short row is pointed out', async (t) => {
  const chain = await openChain(t)
  const report = await chain.load('menu', lines('name,price,calories', 'Bun,2', 'Total,2,'))

  t.match(report, { warnings: [{ row: 2, reason: /fewer cells/ }], skipped: [{ row: 3, reason: /total/ }] })
})

t.test('a menu without categories is shelved and illustrated by its words', async (t) => {
  const chain = await openChain(t)
  const names = ['Whole Bean Decaf', 'Iced Lemon Loaf', 'Cookie Frappé', 'Iced Matcha', 'Nitro Cold Brew', 'Mocha']
  const others = ['Lime Soda', 'Chicken Salad', 'Kettle Chips', 'The Big One']
  await chain.load('menu', lines('name', ...names, ...others), { defaults: { price: '4' } })

  t.same(
    (await chain.products()).map(({ menu, category, forms: [{ code, art }] }) =>
      [menu, category, code, art.shape, art.tone].join(),
    ),
    [
      'Drinks,Hot coffee,single,cup,mocha',
      'Drinks,Cold coffee,iced,glass,coffee',
      'Drinks,Iced tea,iced,glass,matcha',
      'Drinks,Blended,single,blended,latte',
      'Drinks,Cold drinks,single,can,citrus',
      'Food,Bakery,single,loaf,citrus',
      'Food,Bowls and boxes,single,salad,peach',
      'Food,Snacks,single,packet,peach',
      'Food,Snacks,single,takeout,lavender',
      'At home,Coffee beans,single,bag,coffee',
    ],
  )
})

t.test('namesakes in two categories are two products, and a lone one moves', async (t) => {
  const chain = await openChain(t)
  await chain.load(
    'menu',
    lines('category,name,price,archived,taxable', 'Tea,Lemon,3,,', 'Cake,Lemon,4,yes,no', 'Tea,Mint,3,,'),
  )

  t.same(counts(await chain.load('menu', 'category,name\nHerbal,Mint')), [0, 1, 0, 0])
  t.has(await chain.products(), [
    { category: 'Tea', onSale: true, taxClass: 'prepared' },
    { category: 'Cake', onSale: false, taxClass: 'exempt' },
    { category: 'Herbal' },
  ])
})

t.test('the sample chain travels through its exports', async (t) => {
  const source = await openChain(t)
  await prepareDemo(source.deps)

  for (const format of ['csv', 'json']) {
    const target = await openChain(t)
    for (const kind of ['stores', 'menu']) {
      const file = await source[format](kind)
      t.strictSame(
        { ...(await source.load(kind, file)), unchanged: 0 },
        { created: 0, updated: 0, unchanged: 0, skipped: [], warnings: [] },
      )
      await target.load(kind, file)
      t.equal(await target[format](kind), file, `${kind} as ${format}, into an empty database`)
    }
  }

  const { options } = await readCatalogue(source.deps.db.read)
  const [optionSku] = options.keys()
  const clash = await source.load('menu', `sku,name,price\n${optionSku},Impostor,1`)
  t.match(clash.skipped, [{ row: 2, reason: /belongs to/ }])
})

const anyText = fc
  .string({ unit: fc.constantFrom(...'ab1é茶 ,;"\'=+-@\n\t|'), maxLength: 12 })
  .map((each) => each.trim())
  .filter(Boolean)

t.test('any name and price survive an export and an import', async (t) => {
  const chain = await openChain(t)
  const product = fc.record({ name: anyText, description: anyText, cents: fc.integer({ min: 0, max: 1_000_000 }) })
  let serial = 0

  const survives = fc.asyncProperty(fc.array(product, { minLength: 1, maxLength: 5 }), async (products) => {
    const rows = products.map((each) => ({
      ...each,
      sku: `S${++serial}`,
      product_number: `${serial}`,
      price: each.cents / 100,
    }))
    await chain.load('menu', JSON.stringify(rows))
    t.same(counts(await chain.load('menu', await chain.csv('menu'))), [0, 0, serial, 0])
    t.same(counts(await chain.load('menu', await chain.json('menu'))), [0, 0, serial, 0])
    for (const { sku, name, description, cents } of rows) {
      t.hasStrict(await chain.item(sku), { product: { name, description }, size: { priceCents: cents } })
    }
  })
  await fc.assert(survives, { seed: 475, numRuns: 25 })
})

t.test('any store, member and card travels to another installation', async (t) => {
  const [source, target] = [await openChain(t), await openChain(t)]
  const hundredths = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((each) => each / 100)
  const samples = {
    stores: fc.record({
      store_number: fc.stringMatching(/^0?[1-9]\d{6}$/),
      name: anyText,
      latitude: hundredths(32, 48),
      longitude: hundredths(-115, -85),
      hours: fc.constantFrom('24/7', 'Mo-Fr 06:00-20:00; Sa 07:00-02:00; Dec 25 off', null),
    }),
    members: fc.record({
      email: fc.stringMatching(/^[a-z]{9}@example\.com$/),
      first_name: anyText,
      stars: hundredths(0, 5000),
    }),
    cards: fc.record({
      card_number: fc.stringMatching(/^\d{9,21}[1-9]$/),
      balance: hundredths(0, 500),
      currency: fc.constantFrom('USD', 'CAD'),
    }),
  }

  for (const [kind, sample] of Object.entries(samples)) {
    const rows = fc.sample(sample, { seed: 475, numRuns: 100, unbiased: true })
    await source.load(kind, JSON.stringify(rows))
    const file = await source.csv(kind)
    t.same(counts(await source.load(kind, file)), [0, 0, 100, 0], `${kind}, at home`)
    await target.load(kind, file)
    const columns = Object.keys(rows[0])
    const inOrder = (all) => all.map((row) => JSON.stringify(row, columns)).sort()
    t.same(inOrder(JSON.parse(await target.json(kind))), inOrder(rows), `${kind}, elsewhere`)
  }
})
