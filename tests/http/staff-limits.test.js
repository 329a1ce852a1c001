import { randomUUID } from 'node:crypto'
import t from 'tap'
import { saveStaff } from '#modules/identity'
import { codeOf, joinWithCards, openCardShop } from '../support/cardholder.js'
import { PASSWORD } from '../support/installation.js'
import { joinAsMember } from '../support/members.js'
import { textOf } from '../support/visitor.js'

const shop = await openCardShop(t)
const owner = await shop.signInStaff()

t.test('support adds only so much in a day, even in parallel, and an owner can add more', async (t) => {
  const person = { email: 'support@example.com', name: 'Sam', role: 'support', storeNumbers: null, password: PASSWORD }
  await saveStaff(shop.deps, person)
  const support = await shop.signInStaff('support')
  const add = (staff, path, amount) =>
    staff.post(path, { direction: 'add', amount, reason: 'Sorry', requestId: randomUUID() })

  const cards = []
  while (cards.length < 4) cards.push(`/admin/support/cards/${(await joinWithCards(shop, 0))[1]}`)
  const answers = await Promise.all(cards.map((path) => add(support, path, '400')))
  t.same(answers.map(({ statusCode }) => statusCode).sort(), [303, 303, 422, 422])
  const refused = answers.findIndex(({ statusCode }) => statusCode === 422)
  t.match(textOf(answers[refused]), 'You can add $1000 in 24 hours')
  t.equal((await add(owner, cards[refused], '400')).statusCode, 303)

  const member = `/admin/support/members/${(await joinAsMember(shop)).member.id}`
  for (const status of [303, 303, 422]) t.equal((await add(support, member, '10000')).statusCode, status)
  await shop.passMinutes(24 * 60)
  t.equal((await add(support, member, '10000')).statusCode, 303)
  t.same(await shop.auditProblems(), [])
})

t.test('a till that tries many unknown numbers waits, and no other does', async (t) => {
  await shop.addStore({ storeNumber: 'OTHER' })
  const [holder] = await joinWithCards(shop, 1000)
  const [{ cardNumber }] = await holder.cards()
  shop.deps.env.rateLimits = true
  const scan = async (call, body) =>
    codeOf(await owner.json('POST', `/admin/api/till/${call}`, { storeNumber: 'T', cardNumber, ...body }))
  const charge = (body) => scan('charges', { requestId: randomUUID(), amount: 100, ...body })

  for (let guess = 1; guess < 60; guess++) await scan('balance', { cardNumber: String(6e15 + guess) })
  t.equal(await charge(), undefined)
  t.equal(await charge({ cardNumber: String(6e15) }), 'CARD_NOT_FOUND')
  t.same([await scan('balance'), await charge()], ['TOO_MANY_ATTEMPTS', 'TOO_MANY_ATTEMPTS'])
  t.equal(await charge({ storeNumber: 'OTHER' }), undefined)
  await shop.passMinutes(5)
  t.equal(await charge(), undefined)
})
