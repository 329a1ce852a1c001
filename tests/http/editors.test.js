import sharp from 'sharp'
import t from 'tap'
import { listOffers } from '#modules/loyalty'
import { attribute, edit, editorFields, upload } from '../support/forms.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const shop = await openShop(t)
const owner = await shop.signInStaff()

const linkOn = async (path, pattern) => pattern.exec((await owner.get(path)).body)[0]

t.test("a stale form doesn't switch a withdrawn coupon back on", async (t) => {
  const path = '/admin/offers/off_0sample3'
  const stale = await owner.get(path)
  await edit(owner, path, { isOn: [] })
  const refused = await owner.post(path, editorFields(stale, { title: 'Two off' }))
  t.equal(refused.statusCode, 409)
  t.match(textOf(refused), 'Saved now: Off')
  t.match(refused.body, 'value="Two off"')
  t.equal((await listOffers(shop.deps)).find(({ offer }) => offer.code === 'TRY-TWO').status, 'off')
})

t.test('every editor notices a change that was saved meanwhile', async (t) => {
  await owner.post('/admin/apps/new', { name: 'App', redirectUris: 'https://app.example/back', scopes: 'account' })
  await owner.post('/admin/sso', { name: 'App', issuer: 'app', audience: 'us', jwksUrl: 'https://app.example/keys' })
  const webhook = (await owner.post('/admin/webhooks/new', { url: 'https://hooks.example/a' })).headers.location
  const partner = await linkOn('/admin/partners', /\/admin\/partners\/\w+/)
  const urls = ['authorizeUrl', 'tokenUrl', 'userinfoUrl', 'eventsUrl'].map((name) => [name, 'https://partner.example'])
  await owner.post(partner, { ...Object.fromEntries(urls), clientId: 'us', clientSecret: 'hush' })
  const phrase = await linkOn('/admin/french', /(?<=name=")text_\w+/)

  const editors = [
    [await linkOn('/admin/feed', /\/admin\/feed\/feed\w+/), 'title', 'Theirs', 'Mine'],
    [await linkOn('/admin/apps', /\/admin\/apps\/app_\w+/), 'name', 'Theirs', 'Mine'],
    [await linkOn('/admin/sso', /\/admin\/sso\/sso_\w+/), 'name', 'Theirs', 'Mine'],
    [await linkOn('/admin/staff?q=barista', /\/admin\/staff\/stf_\w+/), 'name', 'Theirs', 'Mine'],
    [`${webhook}/edit`, 'url', 'https://hooks.example/theirs', 'https://hooks.example/mine'],
    [partner, 'clientId', 'Theirs', 'Mine'],
    ['/admin/board/101/pickup', 'stallQuantity', '7', '8'],
    ['/admin/french', phrase, 'Theirs', 'Mine'],
  ]
  for (const [path, name, theirs, mine] of editors) {
    const stale = await owner.get(path)
    t.equal((await edit(owner, path, { [name]: theirs })).statusCode, 303, path)
    const refused = await owner.post(path, editorFields(stale, { [name]: mine }))
    t.equal(refused.statusCode, 409, path)
    t.match(textOf(refused), `Saved now: ${theirs}`, path)
    t.equal((await owner.post(path, editorFields(refused))).statusCode, 303, path)
    t.equal(new Map(editorFields(await owner.get(path))).get(name), mine, path)
  }
})

t.test('a chosen picture outlasts a mistake in another field', async (t) => {
  const png = await sharp({ create: { width: 400, height: 400, channels: 3, background: 'teal' } })
    .png()
    .toBuffer()
  const app = { redirectUris: 'https://app.example/back' }
  const forms = [
    ['/admin/settings/brand', 'brandName', {}, '/admin/settings/brand'],
    ['/admin/feed/new', 'title', {}, '/admin/feed'],
    ['/admin/gifts/designs', 'name', {}, '/gift'],
    ['/admin/apps/new', 'name', app, () => linkOn('/admin/apps?q=Mended', /\/admin\/apps\/app_\w+/)],
  ]
  for (const [path, required, rest, shownAt] of forms) {
    const page = await owner.get(path)
    const file = attribute(/<input[^>]*type="file"[^>]*>/.exec(page.body)[0], 'name')
    const typed = Object.fromEntries(editorFields(page, { ...rest, [required]: '' }))
    const refused = await upload(owner, path, { ...typed, [file]: png })
    t.equal(refused.statusCode, 422, path)
    const picture = new Map(editorFields(refused)).get(file.replace(/File$/, ''))
    t.match(picture, /^\/uploads\//, path)

    await owner.post(path, editorFields(refused, { [required]: 'Mended' }))
    t.match((await owner.get(typeof shownAt === 'string' ? shownAt : await shownAt())).body, picture, path)
  }
})

t.test("a store's prices are saved together, or come back as they were typed", async (t) => {
  const path = '/admin/board/101/availability'
  const save = (rows) =>
    owner.post(
      path,
      Object.entries(rows).flatMap(([sku, [shownPrice, price]]) => Object.entries({ sku, shownPrice, price })),
    )
  const prices = async () => {
    const quotes = ['LATTE-12', 'LATTE-16'].map((sku) => shop.visitor().price([{ sku }]))
    return (await Promise.all(quotes)).map(({ summary }) => summary.lineItems[0].amount)
  }
  const before = await prices()

  const refused = await save({ 'LATTE-12': ['', '6.01'], 'LATTE-16': ['', 'seven'] })
  t.match(refused, { statusCode: 422, body: /value="6.01".*value="seven".*Enter a price/s })
  t.same(await prices(), before)

  await save({ 'LATTE-12': ['', '6.01'], 'LATTE-16': ['', '7.01'] })
  t.same(await prices(), [601, 701])

  await save({ 'LATTE-12': ['', ''], 'LATTE-16': ['7.01', '7.02'] })
  t.same(await prices(), [601, 702], 'a row that was left alone follows whoever changed it')
  t.match(textOf(await save({ 'LATTE-12': ['', '5.00'] })), /Someone else has changed this price.* \$6\.01/)
  t.same(await prices(), [601, 702])
})
