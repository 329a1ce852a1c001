import { eq } from 'drizzle-orm'
import t from 'tap'
import { cards } from '#modules/stored-value/cards/tables'
import { codeOf, importCards, joinWithCards } from '../support/cardholder.js'
import { CARDS } from '../support/cards.js'
import { cardBehind, giveOne } from '../support/gifts.js'
import { PASSWORD } from '../support/installation.js'
import { deleteAccount, inboxOf, joinAsMember, signIn } from '../support/members.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const ADD = '/account/cards/add'
const shop = await openShop(t)
const { db } = shop.deps

let serial = 0
async function spareCard(balance = '10.00') {
  const card = { cardNumber: `70005555000000${String(++serial).padStart(2, '0')}`, pin: '12345678' }
  await importCards(shop, `Card number,PIN,Balance\n${card.cardNumber},${card.pin},${balance}`)
  return card
}

const person = () => ({
  ...{ firstName: 'Bo', lastName: 'Reed', emailAddress: `bo${++serial}@example.com`, password: PASSWORD },
  ...{ country: 'US', termsAndConditions: 'on' },
})
const linkTo = ({ body }, label) => new RegExp(`href="([^"]+)"[^>]*>${label}<`).exec(body)?.[1]

/** Runs `meddle` just before the first transaction that finds this card in an account. */
function onceRegistered(t, { cardNumber }, meddle) {
  const { tx } = db
  const isIt = eq(cards.number, cardNumber)
  const restore = () => Object.assign(db, { tx })
  t.teardown(restore)
  db.tx = async (work) => {
    if ((await db.read.select().from(cards).where(isIt).get()).memberId) await meddle(restore(), isIt)
    return tx.call(db, work)
  }
}

t.test('a gift that fails to join a new account ends on a partial-success page', async (t) => {
  const { link } = await giveOne(shop)
  const { cardNumber, pin } = (await cardBehind(shop, link)).json()
  const joinWith = (registerCardPin) => {
    const visitor = shop.visitor()
    const form = { ...person(), registerCardNumber: cardNumber, registerCardPin }
    return visitor.follow(visitor.post(`/account/create?cashstarToken=${link.split('/').at(-1)}`, form))
  }
  t.match(textOf(await joinWith('00000000')), /Your account is ready.*Please try entering your card information again/)
  await (await joinAsMember(shop)).post(link)
  t.match(textOf(await joinWith(pin)), /Your account is ready.*Please try another card/)
})

t.test('an open, empty expander asks for the card, and stays open', async (t) => {
  const refused = await shop.visitor().post('/account/create', { ...person(), cardRewards: 'registerCard' })
  t.match(refused.body, /card number has 16 digits.*<details class="form-part own-card" open/)
})

t.test('a gift kept as its own card starts with its eGift, and a registered card with its balance', async (t) => {
  const { link } = await giveOne(shop)
  const card = await spareCard()
  await shop.passMinutes(1)
  const ada = await joinAsMember(shop)
  t.match(textOf(await ada.follow(ada.post(link))), /Recent activity eGift [^$]*\+\$25\.00/)
  t.match(textOf(await ada.follow(ada.post(ADD, card))), /Recent activity Opening balance [^$]*\+\$10\.00/)
})

t.test('a checked balance offers to register the card, which then needs no typing', async (t) => {
  const { member } = await joinAsMember(shop)
  const [returning, joining, card] = [shop.visitor(), shop.visitor(), await spareCard()]
  const isFilledIn = new RegExp(`value="${card.cardNumber}".*value="${card.pin}"`)
  const path = linkTo(await returning.follow(returning.post('/gift/balance', card)), 'Register this card')
  await signIn(returning, member.email)
  t.match((await returning.get(path)).body, isFilledIn)
  t.notMatch((await returning.get(ADD)).body, card.cardNumber)
  await shop.passMinutes(16)
  t.notMatch((await returning.get(path)).body, card.cardNumber)

  await joining.post('/gift/balance', card)
  const creating = linkTo(await joining.follow(joining.get(path)), 'Join now')
  t.match((await joining.get(creating)).body, isFilledIn)
  const form = { ...person(), registerCardNumber: card.cardNumber, registerCardPin: card.pin }
  t.equal((await joining.post(creating, form)).headers.location, '/account/cards')
  t.notMatch(textOf(await returning.follow(returning.post('/gift/balance', card))), 'Register this card')
})

t.test('a card that has left the account offers the way back, and an unknown one reads as unregistered', async (t) => {
  const [{ visitor: ada }, cardId] = await joinWithCards(shop, 0)
  const path = `/account/cards/${cardId}`
  await ada.post(`${path}/remove`)
  for (const page of [await ada.get(path), await ada.post(`${path}/freeze`)]) {
    t.same([page.statusCode, linkTo(page, 'Add it back')], [404, ADD])
  }
  const eve = await joinAsMember(shop)
  t.equal(linkTo(await eve.get(path), 'Register this card'), ADD)
  t.equal(await eve.read(path), await eve.read('/account/cards/card_none'))
})

t.test('a transfer that fails leads to the card to manage', async (t) => {
  const [{ visitor: ada }, primary, other] = await joinWithCards(shop, 500, 500)
  await ada.post(`/account/cards/${primary}/freeze`)
  const transfer = { requestId: 'r1', toCardId: primary, transferAmount: '1' }
  const refused = await ada.follow(ada.post(`/account/cards/${other}/transfer`, transfer))
  t.equal(linkTo(refused, 'Manage card'), `/account/cards/${primary}#closed`)

  const unmoved = await ada.follow(ada.post(ADD, { ...(await spareCard('7.00')), mode: 'transfer' }))
  t.match(textOf(unmoved), "Card added, but we couldn't transfer its balance")
  t.match(await ada.read(linkTo(unmoved, 'Manage card')), 'Balance $7.00')
})

t.test("a card that is added but can't be made primary says so, on its own page", async (t) => {
  const [ada] = await joinWithCards(shop, 0)
  const [first, second] = [await spareCard(), await spareCard()]
  onceRegistered(t, first, (_, isIt) => db.tx((tx) => tx.update(cards).set({ block: 'card' }).where(isIt)))
  const answer = await ada.call('POST', '', { ...first, makePrimary: true })
  t.match(answer.json(), { error: { code: 'CARD_BLOCKED' }, makePrimaryCardError: true, cardId: /^card_/ })

  onceRegistered(t, second, () => Promise.reject(new Error('The disk is full')))
  const { location } = (await ada.visitor.post(ADD, { ...second, mode: 'primary' })).headers
  t.match(location, /^\/account\/cards\/card_/)
  t.match(await ada.visitor.read(location), /couldn't make it your primary card Something unexpected went wrong/)
  t.has((await ada.call('POST', '', { ...(await spareCard()), makePrimary: true })).json(), { isPrimary: true })
})

t.test("checkout's refusals say what is wrong with the card, and the way on", async (t) => {
  const [{ visitor: ada }] = await joinWithCards(shop, 100)
  await ada.chooseStore()
  await ada.addLatte()
  t.match(await ada.read('/menu/cart/checkout?problem=INSUFFICIENT_BALANCE'), 'Insufficient balance for order.')
  t.equal(linkTo(await ada.get('/menu/cart/checkout?problem=CARD_FROZEN'), 'Manage card'), '/account/cards')
})

t.test('a bank card typed as one of ours is pointed to payment methods', async (t) => {
  const ada = await joinAsMember(shop)
  const typed = { cardNumber: CARDS.pays, pin: '123' }
  t.equal(codeOf(await ada.json('POST', '/apiproxy/v1/account/cards', typed)), '121017')
  t.match(textOf(await ada.follow(ada.post(ADD, typed))), /doesn't look right.*Add it as a payment method/)
})

t.test("deleting an account is confirmed by email, in the member's language", async (t) => {
  const ada = await joinAsMember(shop, { locale: 'fr-CA' })
  await deleteAccount(ada)
  t.match((await inboxOf(shop, ada.member.email)).map(({ subject }) => subject).join(), 'a été supprimé')
})
