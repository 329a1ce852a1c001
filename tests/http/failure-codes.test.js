import { isNotNull } from 'drizzle-orm'
import t from 'tap'
import { purchases } from '#modules/payments/purchases/tables'
import { codeOf, openCardShop } from '../support/cardholder.js'
import { CARDS } from '../support/cards.js'
import { orderOf, send, statusOf, wish } from '../support/gifts.js'
import { rerunMigration } from '../support/migrations.js'

t.test('a failure that 0.1.0 stored as a number is named by the upgrade, and answers as before', async (t) => {
  const shop = await openCardShop(t)
  const buyer = shop.visitor()
  const order = await orderOf(buyer, [wish()], { card: CARDS.expired })
  await send(buyer, order)
  const answer = await statusOf(buyer, order)
  t.same([answer.statusCode, codeOf(answer)], [402, '121044'])

  const upgrade = async (failure) => {
    await shop.deps.db.tx((tx) => tx.update(purchases).set({ failure }).where(isNotNull(purchases.failure)))
    await rerunMigration(shop, 'named-failures')
    return (await shop.deps.db.read.select().from(purchases).where(isNotNull(purchases.failure)).get()).failure
  }
  t.same(await upgrade({ code: '121023', limitCents: 121023 }), { code: 'MAX_BALANCE_EXCEEDED', limitCents: 121023 })
  t.same(await upgrade({ code: 'PAYMENT_ABANDONED' }), { code: 'PAYMENT_ABANDONED' })
  t.same(await upgrade({ code: '121044' }), { code: 'BANK_CARD_EXPIRED' })
  const again = await statusOf(buyer, order)
  t.same([again.statusCode, again.json()], [402, answer.json()])
})
