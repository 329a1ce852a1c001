import t from 'tap'
import { members } from '#modules/identity/accounts/tables'
import { adjustments } from '#modules/operations/support/tables'
import { inBatches } from '#platform/database/index'
import { codeOf, importCards, joinWithCards, openCardShop, refund } from '../support/cardholder.js'
import { addPhone, inboxOf, isSignedIn, joinAsMember, signIn } from '../support/members.js'
import { textOf } from '../support/visitor.js'

const shop = await openCardShop(t)
const owner = await shop.signInStaff()
const reason = 'Spilled at the counter'

const memberPath = ({ member }) => `/admin/support/members/${member.id}`
const cardPath = (cardId) => `/admin/support/cards/${cardId}`
const adjust = (path, direction, amount, requestId = crypto.randomUUID()) =>
  owner.post(path, { direction, amount, reason, requestId })

t.test('one search finds members, cards and orders, and shows no whole card number', async (t) => {
  await joinAsMember(shop, { firstName: 'Émile', lastName: "O'Neil", emailAddress: 'e_n@example.com' })
  const [ada, cardId] = await joinWithCards(shop, 2000)
  const { orderId } = await ada.order(3, cardId)
  const [{ cardNumber }] = await ada.cards()
  const search = async (q) => (await owner.get(`/admin/support?${new URLSearchParams({ q })}`)).body

  for (const q of ['émile', "ÉMILE o'neil", 'E_N@']) t.match(await search(q), 'e_n@example.com', q)
  for (const q of ['%', 'e_n@example.org']) t.match(await search(q), 'Nothing matches', q)
  for (const q of [cardNumber.replace(/(.{4})/g, '$1 '), cardNumber.slice(-4)]) t.match(await search(q), cardId, q)
  for (const q of [orderId.slice(-4).toUpperCase(), ada.email]) t.match(await search(q), orderId, q)

  for (const path of [memberPath(ada.visitor), cardPath(cardId)]) {
    const { body } = await owner.get(path)
    t.match(body, orderId)
    t.notMatch(body, cardNumber)
  }
})

t.test('a name is found by how it begins, and failing that by any part, among thousands', async (t) => {
  const [model] = await shop.deps.db.read.select().from(members).limit(1)
  const lastNameOf = (n) => ({ 0: 'Oldquist', 2000: 'Midquist', 4099: 'Newquist' })[n] ?? 'Sample'
  const many = Array.from({ length: 4100 }, (_, n) => {
    const id = `mem_${String(n).padStart(12, '0')}`
    return {
      ...model,
      id,
      email: `${id}@example.com`,
      firstName: 'Sample',
      lastName: lastNameOf(n),
      firstNameKey: 'sample',
      lastNameKey: lastNameOf(n).toLowerCase(),
    }
  })
  await shop.deps.db.tx(async (tx) => {
    for (const batch of inBatches(many)) await tx.insert(members).values(batch)
  })
  const found = async (q) => (await owner.read(`/admin/support?q=${q}`)).match(/\w+quist|Quist\w+/g)

  t.same(await found('MIDQ+sample'), ['Midquist'])
  t.same(await found('quist'), ['Newquist', 'Midquist', 'Oldquist'])
  await joinAsMember(shop, { lastName: 'Quistgaard' })
  t.same(await found('quist'), ['Quistgaard'])
})

t.test('a balance is adjusted once, within limits, with its reason on record', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 1000)
  const path = cardPath(cardId)
  await Promise.all(Array.from({ length: 5 }, () => adjust(path, 'add', '4.75', 'once')))
  await adjust(path, 'take', '$2')
  t.same(await ada.balances(), [1275])

  t.equal((await adjust(path, 'add', '5', 'once')).statusCode, 422)
  const overdrawn = await adjust(path, 'take', '12.76')
  t.match(textOf(overdrawn), 'That is more than the balance.')
  t.match(overdrawn.body, `value="${reason}"`)
  for (const amount of ['0', '500.01', '-1', 'five'])
    t.match(textOf(await adjust(path, 'add', amount)), 'from 0.01 to 500')
  t.equal((await owner.post(path, { direction: 'add', amount: '1', reason: ' ', requestId: 'r' })).statusCode, 400)
  t.same(await ada.balances(), [1275])

  t.match(await owner.read(path), `${reason} Jul 6, 2027`)
  const log = await owner.read(`/admin/activity?q=${cardId}&action=Adjusted+a+balance&outcome=done`)
  t.match(log, /amount: 4.75.*owner@example.com/)
  t.notMatch(log, '12.76')
  t.match(await owner.read(`/admin/activity?q=${cardId}&outcome=refused`), '12.76')
  t.same(await shop.auditProblems(), [])
})

t.test('no money is added to a card that is full or was lost', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 1000)
  t.match(textOf(await adjust(cardPath(cardId), 'add', '490.01')), 'cannot exceed $500')
  await ada.call('POST', `/${cardId}/report-lost`, {})
  t.equal((await adjust(cardPath(cardId), 'add', '5')).statusCode, 422)
  t.match(await owner.read(cardPath(cardId)), 'Balance $0.00')
})

t.test('Stars are adjusted once, and never below zero', async (t) => {
  const ada = await joinAsMember(shop)
  const path = memberPath(ada)
  await Promise.all([1, 2].map(() => adjust(path, 'add', '50', 'once')))
  await adjust(path, 'take', '20')
  t.match(textOf(await adjust(path, 'take', '31')), 'more than the balance')
  t.match(textOf(await adjust(path, 'add', '1.5')), 'whole number')
  t.match(await owner.read(path), 'Stars 30 ')
  t.same(await shop.auditProblems(), [])
})

t.test("a card that staff froze can't be spent, unfrozen or replaced by its owner", async (t) => {
  const [ada, cardId, otherId] = await joinWithCards(shop, 2000, 0)
  const { orderId } = await ada.order(3, cardId)
  await owner.post(`${cardPath(cardId)}/block`, { reason })

  t.match(await ada.order(1, cardId), { error: { code: 'CARD_BLOCKED' } })
  t.equal(codeOf(await ada.transfer(cardId, otherId, 100)), 'CARD_BLOCKED')
  t.equal(codeOf(await ada.call('PATCH', `/${cardId}`, { isFrozen: false })), 'CARD_BLOCKED')
  t.equal(codeOf(await ada.call('POST', `/${cardId}/report-lost`, {})), 'CARD_BLOCKED')
  await refund(owner, orderId)
  t.match(await ada.cards(), [{ cardId, isFrozen: true, balance: { amount: 2000 } }, { cardId: otherId }])

  await owner.post(`${cardPath(cardId)}/unblock`, { reason })
  t.ok((await ada.order(1, cardId)).orderId)
})

t.test('registering a card that staff froze does not free it', async (t) => {
  const card = { cardNumber: '7123000000000456', pin: '12345678' }
  await importCards(shop, `card_number,pin,balance\n${card.cardNumber},${card.pin},20.00`)
  const [cardId] = /card_\w+/.exec((await owner.get(`/admin/support?q=${card.cardNumber}`)).body)
  const [ada] = await joinWithCards(shop)
  await owner.post(`${cardPath(cardId)}/block`, { reason })
  t.equal(codeOf(await ada.call('POST', '', card)), 'CARD_BLOCKED')
  await owner.post(`${cardPath(cardId)}/unblock`, { reason })
  t.match((await ada.call('POST', '', card)).json(), { balance: { amount: 2000 } })
})

t.test('a frozen account is signed out and stays out until it is unfrozen', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 1000)
  const path = memberPath(ada.visitor)
  await owner.post(`${path}/freeze`, { reason })

  t.notOk(await isSignedIn(ada.visitor))
  t.match((await signIn(ada.visitor, ada.email)).body, 'This account is frozen')
  t.notMatch((await signIn(ada.visitor, ada.email, 'a wrong guess')).body, 'frozen')
  t.match(await owner.read(cardPath(cardId)), 'Frozen with its account')
  t.ok((await inboxOf(shop, ada.email)).some(({ subject }) => subject === 'Your account is frozen'))

  await owner.post(`${path}/unfreeze`, { reason })
  await signIn(ada.visitor, ada.email)
  t.ok((await ada.order(1, cardId)).orderId)
})

t.test("lifting one freeze leaves the others: the card's, its owner's and its account's", async (t) => {
  const [ada, ...cardIds] = await joinWithCards(shop, 500, 500, 500, 500)
  const [, byOwner, byStaff, lifted] = cardIds
  const numbers = (await ada.cards()).map(({ cardNumber }) => cardNumber)
  const charge = (cardNumber) =>
    owner.json('POST', '/admin/api/till/charges', {
      storeNumber: 'T',
      cardNumber,
      amount: 1,
      requestId: crypto.randomUUID(),
    })
  const refusals = async () => (await Promise.all(numbers.map(charge))).map(codeOf)

  await ada.call('PATCH', `/${byOwner}`, { isFrozen: true })
  for (const cardId of [byOwner, byStaff, lifted]) await owner.post(`${cardPath(cardId)}/block`, { reason })
  await owner.post(`${memberPath(ada.visitor)}/freeze`, { reason })
  for (const cardId of [byOwner, lifted]) await owner.post(`${cardPath(cardId)}/unblock`, { reason })
  t.same(await refusals(), Array(4).fill('CARD_BLOCKED'))

  await owner.post(`${memberPath(ada.visitor)}/unfreeze`, { reason })
  t.same(await refusals(), [undefined, 'CARD_FROZEN', 'CARD_BLOCKED', undefined])
})

t.test('staff resend messages, and let in a member who has lost their phone', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 1000)
  const { orderId } = await ada.order(1, cardId)
  await addPhone(shop, ada.visitor, '+12125550142')
  const before = (await inboxOf(shop, ada.email)).length

  const path = memberPath(ada.visitor)
  await owner.post(`/admin/orders/${orderId}/resend`)
  for (const deed of ['send-reset', 'send-confirmation', 'clear-second-step'])
    await owner.post(`${path}/${deed}`, { reason })
  const texts = (await inboxOf(shop, ada.email))
    .slice(0, -before)
    .map(({ text }) => text)
    .join()
  for (const part of ['DOLLAR', '/forgot-password-reset/', '/confirm-email/', 'turned off your two-step'])
    t.match(texts, part)

  const again = shop.visitor()
  await signIn(again, ada.email)
  t.ok(await isSignedIn(again))
})

t.test('the audit notices an adjustment that was tampered with', async (t) => {
  await shop.deps.db.tx((tx) => tx.update(adjustments).set({ amount: 1 }))
  t.match(await shop.auditProblems(), [/differs from what reached the card/])
})
