import { randomUUID } from 'node:crypto'
import t from 'tap'
import { saveTranslations } from '#modules/catalogue'
import { listPhrases, readGlossary } from '#modules/operations'
import { designsOnSale } from '#modules/stored-value'
import { enCA } from '#views/messages/en-CA'
import { enUS } from '#views/messages/en-US'
import { frCA } from '#views/messages/fr-CA'
import { shapeOf } from '../support/crawl.js'
import { addPhone, askForReset, inboxOf, joinAsMember, signIn } from '../support/members.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const MONTREAL = '106'
const BRAND = { product: 'Demitasse', phone: '', say: (text) => text }
const FRENCH = { 'accept-language': 'fr-CA' }

const shop = await openShop(t)

const langOf = ({ body }) => /<html lang="([^"]+)"/.exec(body)[1]
const spaced = (text) => text.replace(/\s/g, ' ')

async function speaking(locale, visitor = shop.visitor()) {
  await visitor.post('/locale', { locale })
  return visitor
}

function stringsIn(messages) {
  if (typeof messages === 'object') return Object.values(messages).flatMap(stringsIn)
  return typeof messages === 'string' ? [messages] : []
}

t.test('the browser decides when nothing else does', async (t) => {
  for (const [header, locale] of [
    ['fr-CA,fr;q=0.9,en;q=0.8', 'fr-CA'],
    ['fr-FR', 'fr-CA'],
    ['en-ca', 'en-CA'],
    ['en-GB,fr;q=0.5', 'en-US'],
    ['de,en;q=0.2,fr;q=0.7', 'fr-CA'],
    ['fr;q=0,de', 'en-US'],
    ['*', 'en-US'],
    [';;,q=', 'en-US'],
  ]) {
    t.equal(langOf(await shop.visitor().get('/help', { 'accept-language': header })), locale, header)
  }
})

t.test('the account outranks the browser, and the switch outranks both', async (t) => {
  const { member } = await joinAsMember(shop, { locale: 'en-CA' })
  const [phone, laptop] = [shop.visitor(), shop.visitor()]
  await signIn(phone, member.email)
  await signIn(laptop, member.email)
  t.equal(langOf(await phone.get('/help', FRENCH)), 'en-CA')

  const switched = await phone.post('/locale', { locale: 'en-US', returnUrl: '/menu?x=1' })
  t.equal(switched.headers.location, '/menu?x=1')
  t.equal(langOf(await laptop.get('/help', FRENCH)), 'en-US', 'the switch is saved on the account')
  await speaking('fr-CA', laptop)
  t.equal(langOf(await phone.get('/help', FRENCH)), 'en-US', 'and holds in its own browser')

  await signIn(await speaking('en-CA'), member.email)
  const tablet = shop.visitor()
  await signIn(tablet, member.email)
  t.equal(langOf(await tablet.get('/help')), 'en-CA', 'a switch made before signing in is saved too')

  t.equal((await phone.post('/locale', { locale: 'de-DE' })).statusCode, 400)
  t.equal((await phone.post('/locale', { locale: 'en-US', returnUrl: '//example.com' })).headers.location, '/')
})

t.test("the switch on a form's answer leads back to the form", async (t) => {
  const answer = await shop
    .visitor()
    .post('/personal-information', {}, { referer: 'http://localhost/personal-information?a=1' })
  t.match(
    answer.body,
    /action="\/locale"[^>]*><input type="hidden" name="returnUrl" value="\/personal-information\?a=1"/,
  )
})

t.test('a page is cached for each locale', async (t) => {
  const pages = new Set()
  for (const locale of ['en-US', 'fr-CA', 'en-CA', 'en-US', 'fr-CA']) {
    const page = await shop.visitor().get('/menu', { 'accept-language': locale, 'accept-encoding': 'br' })
    t.equal(page.headers['cache-control'], 'no-store')
    pages.add(page.rawPayload.toString('base64'))
  }
  t.equal(pages.size, 3)
})

t.test('a French order has a French page and emails, and a board in either language', async (t) => {
  const guest = await speaking('fr-CA')
  await guest.chooseStore(MONTREAL)
  await guest.post('/menu/product/1002/iced', { size: 'medium' })
  t.match(await guest.read('/menu/cart'), /Latte à la vanille Glacé, .*TPS \(5 %\) \d,\d\d \$ TVQ \(9,975 %\)/)

  const placed = await guest.post('/menu/cart/order', await guest.checkoutForm({ email: 'lea@example.com' }))
  t.match(textOf(await guest.follow(placed)), /Merci, Sam\..*Montréal \(QC\).*Latte à la vanille/)
  const [receipt] = await inboxOf(shop, 'lea@example.com')
  t.match(receipt.subject, /^Votre reçu Demitasse, commande/)
  t.match(spaced(receipt.text), /sera prête vers 10 h \d\d.*Latte à la vanille.*TVQ \(9,975 %\).*Total.*\d,\d\d \$/)

  const owner = await shop.signInStaff()
  t.match(await owner.read(`/admin/board/${MONTREAL}`), /Vanilla Bean Latte Iced/)
  const [, orderId] = /name="orderId" value="([^"]+)"/.exec((await owner.get(`/admin/board/${MONTREAL}`)).body)
  await speaking('fr-CA', owner)
  t.match(await owner.read(`/admin/board/${MONTREAL}`), /Nouvelles.*Latte à la vanille Glacé/)
  t.equal(langOf(await owner.get('/admin/orders')), 'en-US', 'the rest of the console stays English')

  await (await shop.signInStaff()).post(`/admin/board/${MONTREAL}/orders/${orderId}/cancel`)
  const [refund] = await inboxOf(shop, 'lea@example.com')
  t.match(refund.subject, /^Remboursement de/, 'even when English staff cause the email')
})

t.test("a member's emails and texts, and a gift's, are in French", async (t) => {
  const buyer = await joinAsMember(shop, { visitor: await speaking('fr-CA') })
  const { email } = buyer.member
  await addPhone(shop, buyer, '+15142345678')
  t.match((await inboxOf(shop, '+15142345678'))[0].text, /est votre code Demitasse/)
  await askForReset(shop, email)

  const [{ productNumber }] = await designsOnSale(shop.deps.db.read)
  await buyer.json('POST', '/apiproxy/v1/gift/gift-purchase', {
    requestId: randomUUID(),
    currency: 'CAD',
    paymentInstrumentToken: await buyer.tokenize(),
    senderName: 'Alice',
    senderEmail: email,
    egifts: [
      { productNumber, amount: 2500, recipientName: 'Luc', recipientEmail: 'luc@example.com', message: 'Salut' },
    ],
  })
  await shop.passMinutes(1)
  t.match(spaced((await inboxOf(shop, 'luc@example.com'))[0].text), /Alice vous offre 25,00 \$/)
  const subjects = (await inboxOf(shop, email)).map(({ subject }) => subject).join('\n')
  for (const subject of ['Confirmez votre', 'Un nouveau téléphone', 'Réinitialisez', 'Votre reçu de carte-cadeau']) {
    t.match(subjects, subject)
  }
})

t.test('Canada has kilometres and its own spelling', async (t) => {
  for (const [locale, distance] of [
    ['en-US', /\d\.\d mi\b/],
    ['en-CA', /\d\.\d km/],
    ['fr-CA', /\d,\d ?km/],
  ]) {
    t.match(await (await speaking(locale)).read('/store-locator?place=Toronto'), distance, locale)
  }
  const wordsOf = (messages) =>
    JSON.stringify(messages, (_, value) => (typeof value === 'function' ? `${value}` : value))
  const american = /[ "'`](favorite|favor|flavor|color|honor|neighbor|center|fiber|canceled)s?\b(?!":)/gi
  t.ok(wordsOf(enUS(BRAND)).match(american))
  t.equal(wordsOf(enCA(BRAND)).match(american), null)
})

t.test('an operator translates their own texts, paragraph by paragraph', async (t) => {
  const owner = await shop.signInStaff()
  const guest = await speaking('fr-CA')
  const missing = async () => (await listPhrases(shop.deps, 'fr-CA')).filter(({ translation }) => !translation)
  t.same(await missing(), [], 'the defaults and the sample chain come translated')

  await shop.set({ termsText: '# Cards\n\nThey never expire.' })
  t.match(await owner.read('/admin/french?state=missing'), /2 texts left.*Cards.*They never expire\./)
  const [heading, paragraph] = await missing()
  await owner.post('/admin/french', { [heading.key]: 'Cartes', [paragraph.key]: ' Elles <b>durent</b>. ', other: 'x' })
  t.match((await guest.get('/terms')).body, '<h2>Cartes</h2><p>Elles &lt;b&gt;durent&lt;/b&gt;.</p>')
  t.match(await shop.visitor().read('/terms'), 'Cards They never expire.')

  await shop.set({ termsText: '# Cards\n\nThey have no fees.' })
  t.match(await guest.read('/terms'), 'Cartes They have no fees.', 'an edited text drops its old translation')
  await owner.post('/admin/french', { [heading.key]: '' })
  t.match(await guest.read('/terms'), 'Cards They have no fees.')
  await shop.set({ termsText: '' })
})

t.test('no English is left on a French page', async (t) => {
  const glossary = await readGlossary(shop.deps.db.read, 'fr-CA')
  const french = new Set([...stringsIn(frCA(BRAND)), ...glossary.values()])
  const english = new Set([...stringsIn(enUS(BRAND)), ...glossary.keys()].filter((text) => !french.has(text)))
  const isEnglish = (text) => english.has(text) || /\b(the|your|you|and|with|for|to|is|from|Stars?)\b/i.test(text)

  async function englishFor(visitor, start, isWithin) {
    const found = []
    const queue = new Map([[start, start]])
    for (const path of queue.values()) {
      const { body, headers } = await visitor.get(path)
      if (!headers.location && !headers['content-type']?.includes('html')) continue
      const links = [...body.matchAll(/<a [^>]*?href="(\/[^"]*)"/g)].map(([, href]) => href.replaceAll('&amp;', '&'))
      for (const link of [headers.location ?? [], links].flat().filter(isWithin)) {
        const shape = shapeOf(new URL(link, 'http://shop'))
        if (!queue.has(shape)) queue.set(shape, link)
      }
      const own = body.replace(/<(nav|button)[^>]* lang="en-..".*?<\/\1>|<script.*?<\/script>|<!--.*?-->/g, '')
      for (const [, text, label] of own.matchAll(/>([^<]+)<|(?:aria-label|alt|placeholder|title)="([^"]+)"/g)) {
        const words = (text ?? label).replaceAll('&#x27;', "'").trim()
        if (isEnglish(words)) found.push(`${path}: ${words}`)
      }
    }
    t.ok(queue.size > 4, `${queue.size} kinds of page from ${start}`)
    return found
  }

  const isPublic = (link) => /^\/(?!admin|sandbox)/.test(link)
  const [guest, member] = [await speaking('fr-CA'), await speaking('fr-CA')]
  await signIn(member, 'member@example.com')
  for (const visitor of [guest, member]) {
    await visitor.chooseStore(MONTREAL)
    await visitor.post('/menu/product/1002/iced', { size: 'medium' })
    t.same(await englishFor(visitor, '/', isPublic), [])
  }

  await guest.order()
  const barista = await speaking('fr-CA', await shop.signInStaff('barista'))
  const isBoard = (link) => link.startsWith('/admin/board/')
  t.same(await englishFor(barista, '/admin/board/101', isBoard), [])
  t.not((await englishFor(await speaking('en-CA', barista), '/admin/board/101', isBoard)).length, 0, 'it can find some')
})

t.test('things that share an English name keep their own French ones on an order', async (t) => {
  const shop = await openShop(t)
  const group = (code) => ({ code, name: code, options: [{ sku: code, name: 'Light', priceCents: 0 }] })
  await shop.addItem('BREW', 300, { name: 'Light', optionGroups: [group('ROAST'), group('ICE')] })
  const french = [
    ['product:BREW', 'Allongé'],
    ['option:ROAST', 'Blonde'],
    ['option:ICE', 'Peu de glace'],
  ]
  await shop.deps.db.tx((tx) => saveTranslations(tx, 'fr-CA', french))

  const guest = shop.visitor()
  const childItems = ['ROAST', 'ICE'].map((sku) => ({ sku, quantity: 1 }))
  const { orderToken } = await guest.submit(await guest.price([{ sku: 'BREW', childItems }]))
  const page = await guest.send('GET', `/orders/${orderToken}`, { headers: { 'accept-language': 'fr' } })
  t.match(textOf(page), /Allongé.*Blonde, Peu de glace/)
})
