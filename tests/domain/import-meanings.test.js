import iconv from 'iconv-lite'
import t from 'tap'
import { storeItems } from '#modules/catalogue/menu/tables'
import { counts, lines, openChain, workbook } from '../support/imports.js'

async function openTwoStores(t) {
  const chain = await openChain(t)
  await chain.load('stores', lines('number,name,lat,lng', '0101,Harbour,42.3,-71.05', '102,Mill,42.4,-71.1'))
  await chain.load('menu', lines('sku,name,size,price', 'L-S,Latte,Small,4', 'L-L,Latte,Large,5'))
  const prices = async () => {
    const own = (await chain.deps.db.read.select().from(storeItems)).filter(({ priceCents }) => priceCents !== null)
    const chains = (await chain.products())[0].forms[0].sizes.map(({ priceCents }) => priceCents)
    return [...chains, ...own.map(({ storeNumber, sku, priceCents }) => `${storeNumber} ${sku} ${priceCents}`).sort()]
  }
  return { ...chain, prices }
}

t.test("a row that names a store sets that store's price, and never the chain's", async (t) => {
  const chain = await openTwoStores(t)
  const file = lines('Store,SKU,Price', '101,L-S,4.50', 'mill,L-S,4.25')
  t.same(counts(await chain.load('menu', file)), [0, 2, 0, 0])
  t.same(counts(await chain.load('menu', file)), [0, 0, 2, 0])
  t.same(await chain.prices(), [400, 500, '0101 L-S 450', '102 L-S 425'])

  await chain.load(
    'menu',
    lines('Location,Item,Size,Price', 'Mill,Latte,Large,6', 'Mill,Latte,Small,', 'All,Latte,Small,4.10'),
  )
  t.same(await chain.prices(), [410, 500, '0101 L-S 450', '102 L-L 600'])
  await chain.load('menu', lines('SKU,Name,Price [Harbour]', 'L-L,Latte,5.75'))
  t.same(await chain.prices(), [410, 500, '0101 L-L 575', '0101 L-S 450', '102 L-L 600'])
})

t.test('a store or an item that is unknown, or left blank, changes nothing', async (t) => {
  const chain = await openTwoStores(t)
  const file = lines('Store,SKU,Price', 'Quay,L-S,9', ',L-L,9', '102,NEW,9')
  t.match((await chain.load('menu', file, { skipInvalid: true })).skipped, [
    { row: 2, reason: /"Quay" is no store's/ },
    { row: 3, reason: /names no store/ },
    { row: 4, reason: /not on the chain's menu/ },
  ])
  t.same(await chain.prices(), [400, 500])
  await chain.load('menu', lines('Store,SKU,Price', 'Quay,L-S,9'), { ignored: ['Store'] })
  t.same(await chain.prices(), [900, 500])
})

const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']
const storeWith = (...sets) =>
  lines(
    ['number,name,lat,lng', ...sets.flatMap(([heading]) => DAYS.map(heading))].join(),
    ['1,Harbour,42.3,-71.05', ...sets.flatMap(([, cells]) => DAYS.map(() => cells))].join(),
  )
const LOBBY = [(day) => `Lobby ${day}`, '6:00 AM - 8:00 PM']
const WINDOW = [(day) => `${day.slice(0, 3)} Open (Drive-Thru),${day.slice(0, 3)} Close (Drive-Thru)`, '5am,10pm']

t.test('weekday columns under a label are hours, and of several sets one is chosen', async (t) => {
  const chain = await openChain(t)
  const hoursAfter = async (...file) => (await chain.load('stores', ...file)).refused ?? (await chain.store('1')).hours
  t.equal(await hoursAfter(storeWith(LOBBY, [(day) => `Sales ${day}`, '1840'])), 'Mo-Su 06:00-20:00')

  const both = storeWith(LOBBY, WINDOW)
  t.match(await hoursAfter(both), /several sets of hours: Lobby, Drive Thru\./)
  t.equal(await hoursAfter(both, { hoursSet: 'drive-thru' }), 'Mo-Su 05:00-22:00')
  t.match(await hoursAfter(both, { hoursSet: 'Patio' }), /no hours labelled "Patio"/)
  t.equal(
    await hoursAfter(storeWith(LOBBY, [(day) => day, '7am-3pm'])),
    'Mo-Su 07:00-15:00',
    'plain columns come first',
  )
})

t.test('short weekends after a comma replace the long days', async (t) => {
  const chain = await openChain(t)
  await chain.load('stores', lines('number,lat,lng,hours', '1,42.3,-71.05,"Mo-Su 05:00-23:00, Sa-Su 08:00-14:00"'))
  t.equal((await chain.store('1')).hours, 'Mo-Fr 05:00-23:00; Sa-Su 08:00-14:00')
})

t.test("a column of groups' names attaches them, whatever it is called", async (t) => {
  const chain = await openChain(t)
  const book = workbook({
    Items: [
      ['SKU', 'Name', 'Price', 'Add-ons', 'Also', 'Notes'],
      ['L', 'Latte', 4, 'Milk, Syrups', 'Hot/Iced', 'Popular'],
      ['T', 'Tea', 3, 'milk', '', 'Loose leaf'],
      ['S', 'Scone', 3, '', '', 'Milk'],
    ],
    Extras: [
      ['Modifier Group', 'Modifier', 'Price'],
      ['Milk', 'Oat', 0.5],
      ['Syrups', 'Vanilla', 0.75],
      ['Hot/Iced', 'Iced', 0.25],
    ],
  })
  t.same((await chain.load('menu', book)).skipped, [])
  const groups = await Promise.all(['L', 'T', 'S'].map(async (sku) => (await chain.item(sku)).form.optionGroupCodes))
  t.same(groups, [['milk', 'syrups', 'hot-iced'], ['milk'], []])
})

t.test('a new size takes its place among the others', async (t) => {
  const chain = await openChain(t)
  for (const [name, before, added, wanted] of [
    ['Latte', ['Small,4', 'Large,5'], ['Medium,5'], 'Small Medium Large'],
    ['Mocha', ['12 oz,4', '20 oz,5'], ['16 oz,4.50', '8 oz,3'], '8 oz 12 oz 16 oz 20 oz'],
    ['Soup', ['Cup,4', 'Pot,9'], ['Bowl,6'], 'Cup Bowl Pot'],
    ['Chai', ['Grande,5', 'Tall,4', 'Venti,6'], [], 'Tall Grande Venti'],
    ['Toast', ['Rye,5', 'White,4'], [], 'Rye White'],
  ]) {
    for (const sizes of [before, added])
      await chain.load('menu', lines('name,size,price', ...sizes.map((size) => `${name},${size}`)))
    const { sizes } = (await chain.products()).find((product) => product.name === name).forms[0]
    t.equal(sizes.map((size) => size.name).join(' '), wanted)
  }
})

t.test('one stray byte garbles no name in silence', async (t) => {
  const chain = await openChain(t)
  for (const start of ['', '\ufeff']) {
    const file = Buffer.concat([
      Buffer.from(`${start}name,price\nCrème brûlée,5\nJoe`),
      Buffer.from('\x92s Tea,3', 'latin1'),
    ])
    t.match((await chain.load('menu', file)).refused, /Read as Windows-1252, row [12] says .* --encoding UTF-8/)
    const { warnings } = await chain.load('menu', file, { encoding: 'UTF-8' })
    t.match(warnings, [{ row: 3, reason: /not UTF-8/ }])
  }
  t.ok((await chain.products()).some(({ name }) => name === 'Crème brûlée'))
})

t.test("a spreadsheet's encodings need no help, however short the file or late its first accent", async (t) => {
  const chain = await openChain(t)
  for (const [index, encoding] of ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'].entries()) {
    for (const [row, name] of ['Café', 'Joe’s', '½ Thé « glacé\u00a0»…'].entries()) {
      const padding = row === 0 ? `,,${' '.repeat(300_000)}\n` : ''
      const sku = `${index}-${row}`
      await chain.load('menu', iconv.encode(`sku,price,name\n${padding}${sku},3,${name}\r\n`, encoding))
      t.equal((await chain.item(sku)).product.name, name.replace('\u00a0', ' '), encoding)
    }
  }
  await chain.load('menu', iconv.encode('sku,price,name\nRU,3,Чай', 'windows-1251'), { encoding: 'Windows-1251' })
  t.equal((await chain.item('RU')).product.name, 'Чай')
})

t.test('deep nesting is refused, in a file and in a cell', async (t) => {
  const chain = await openChain(t)
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth)
  t.match((await chain.load('menu', `[{"name": ${nested(200_000)}}]`)).refused, /nested more than 64 deep/)
  const groups = `{""groups"":[${'{""children"":['.repeat(20_000)}${']}'.repeat(20_000)}]}`
  t.match((await chain.load('menu', `name,price,option_library\nTea,3,"${groups}"`)).skipped, [
    { reason: /option_library/ },
  ])
})
