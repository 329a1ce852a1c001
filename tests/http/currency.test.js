import { randomUUID } from 'node:crypto'
import t from 'tap'
import { stores } from '#modules/stores/directory/tables'
import { importCards, joinWithCards, openCardShop, withCards } from '../support/cardholder.js'
import { fieldsOf } from '../support/forms.js'
import { inboxOf, joinAsMember } from '../support/members.js'
import { textOf } from '../support/visitor.js'

const GIFT = '/gift/10000001'
const FRENCH = { headers: { 'accept-language': 'fr-CA' } }

const shop = await openCardShop(t)
await shop.addStore({ storeNumber: 'MTL', country: 'CA', region: 'QC' })

const shownIn = async (visitor, path, name, options) =>
  new Map(fieldsOf((await visitor.send('GET', path, options)).body)).get(name)
const spaced = (text) => text.replace(/\s/g, ' ')

async function guestAt(storeNumber) {
  const guest = shop.visitor()
  await guest.chooseStore(storeNumber)
  return guest
}

t.test("a gift starts in the currency of the buyer's store, else their country, else their language", async (t) => {
  const canadian = await joinAsMember(shop, { country: 'CA' })
  t.equal(await shownIn(await guestAt('MTL'), GIFT, 'currency'), 'CAD')
  t.equal(await shownIn(await guestAt('T'), GIFT, 'currency', FRENCH), 'USD')
  t.equal(await shownIn(canadian, GIFT, 'currency'), 'CAD')
  t.equal(await shownIn(shop.visitor(), GIFT, 'currency', FRENCH), 'CAD')
  t.equal(await shownIn(shop.visitor(), GIFT, 'currency'), 'USD')
})

t.test('so does one that is bought by call, and its emails and pages name the currency', async (t) => {
  const guest = await guestAt('MTL')
  const requestId = randomUUID()
  await guest.json('POST', '/apiproxy/v1/gift/gift-purchase', {
    requestId,
    locale: 'fr-CA',
    paymentInstrumentToken: await guest.tokenize(),
    senderName: 'Sam',
    senderEmail: 'sam@example.com',
    egifts: [
      {
        productNumber: '10000001',
        amount: 2500,
        recipientName: 'Kim',
        recipientEmail: 'kim@example.com',
        message: 'Hi',
      },
    ],
  })
  await shop.runJobs()
  const [[receipt], [gift]] = [await inboxOf(shop, 'sam@example.com'), await inboxOf(shop, 'kim@example.com')]
  t.match(spaced(receipt.text), '25,00 $ CA')
  t.match(spaced(gift.text), '25,00 $ CA')
  const [claim] = /\/gift\/claim\/[\w.~-]+/.exec(gift.text)
  t.match(spaced(await shop.visitor().read(claim)), '$25.00 CAD')
})

t.test("a new member's country follows their store, and they can correct it", async (t) => {
  const guest = await guestAt('MTL')
  t.equal(await shownIn(guest, '/account/create', 'country'), 'CA')
  const [ada, cardId] = await withCards(await joinAsMember(shop, { visitor: guest }), 500)
  const save = (fields) => guest.post('/account/profile', { firstName: 'Ada', lastName: 'L', ...fields })

  t.equal((await save({ country: 'FR' })).statusCode, 400)
  await save({})
  t.equal(await shownIn(guest, '/account/profile', 'country'), 'CA')
  t.match(textOf(await guest.follow(save({ country: 'US' }))), 'United States')
  await ada.call('POST', '', {})
  t.same((await ada.cards()).map(({ balance }) => balance.currency).sort(), ['CAD', 'USD'])
  t.match(spaced(await guest.read(`/account/cards/${cardId}`)), '$5.00 CAD')
})

t.test('a chain that is only in Canada makes no card that its stores would refuse', async (t) => {
  const chain = await openCardShop(t)
  await chain.deps.db.tx((tx) => tx.update(stores).set({ country: 'CA' }))
  const [local] = await joinWithCards(chain, 0)
  const [american] = await withCards(await joinAsMember(chain, { country: 'US' }), 0)
  t.equal(local.visitor.member.country, 'CA')
  t.match(await american.cards(), [{ balance: { currency: 'CAD' } }])

  await importCards(chain, 'card_number,pin,balance\n7000123412341234,12345678,25.00')
  const registered = await local.call('POST', '', { cardNumber: '7000123412341234', pin: '12345678' })
  t.same(registered.json().balance, { amount: 2500, currency: 'CAD' })
})
