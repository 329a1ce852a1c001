import { setTimeout as sleep } from 'node:timers/promises'
import { and, eq, inArray, like, sql } from 'drizzle-orm'
import { purchases } from '#modules/payments/purchases/tables'
import { orderRefunds, orders } from '#modules/sales/orders/tables'
import { cardLoads, cards, cardTransfers } from '#modules/stored-value/cards/tables'
import { giftOrders, gifts } from '#modules/stored-value/gifts/tables'
import { HOUR } from '#platform/clock'
import { jobs } from '#platform/jobs/tables'

const MAX_LOOKS = 600
const LOOKS_BEFORE_GIVING_UP = 25

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)

/**
 * Waits for the servers' own jobs to finish every payment, with their pauses taken out. What is still open after
 * a while is aged, as is the processor's memory of its keys, so that it is given up as it would be in time.
 */
export async function settle({ db }, stripe) {
  const isPaymentJob = and(like(jobs.kind, 'payments.%'), eq(jobs.status, 'waiting'))
  const isOpen = inArray(purchases.status, ['authorizing', 'capturing', 'undoing'])
  await db.tx((tx) => tx.update(jobs).set({ leasedUntil: 0 }))

  for (let look = 0; look < MAX_LOOKS; look++) {
    const waiting = await db.tx((tx) => tx.update(jobs).set({ runAt: 0 }).where(isPaymentJob).returning())
    if (waiting.length === 0) break
    if (look === LOOKS_BEFORE_GIVING_UP) {
      const aged = { createdAt: sql`${purchases.createdAt} - ${HOUR}` }
      await db.tx((tx) => tx.update(purchases).set(aged).where(isOpen))
      stripe.forgetKeys()
    }
    await sleep(100)
  }
  return (await db.read.select().from(purchases).where(isOpen)).map(({ id, status }) => `${id} is still ${status}`)
}

/** Holds the database and the processor to what the customers were told, by arithmetic of its own. */
export async function compare({ db: { read } }, stripe, operations) {
  const times = await countMarks(read)
  const problems = operations.flatMap(({ mark, outcome }) => {
    const count = times.get(mark) ?? 0
    const allowed = { done: [1], refused: [0], unknown: [0, 1] }[outcome]
    return allowed.includes(count) ? [] : [`${mark} was answered "${outcome}", and happened ${count} times`]
  })
  const expect = (what, found, wanted) => found === wanted || problems.push(`${what}: ${found} cents, not ${wanted}`)

  const happened = operations.filter(({ mark }) => times.has(mark))
  const { held, taken } = stripe.money()
  expect('Held by the processor', held, 0)
  expect('Taken by the processor', taken, sum(happened.map(({ bank }) => bank)))

  const balances = new Map()
  for (const [id, cents] of happened.flatMap((each) => each.cards)) balances.set(id, (balances.get(id) ?? 0) + cents)
  const found = await read
    .select({ id: cards.id, cents: cards.balanceCents, giftId: gifts.id })
    .from(cards)
    .leftJoin(gifts, eq(gifts.cardId, cards.id))
  for (const { id, cents, giftId } of found) if (!giftId) expect(`On ${id}`, cents, balances.get(id) ?? 0)
  const onGifts = sum(found.map(({ cents, giftId }) => (giftId ? cents : 0)))
  expect('On gifts', onGifts, sum(happened.map(({ gifted }) => gifted ?? 0)))
  return problems
}

async function countMarks(read) {
  const moved = ({ memberId, amountCents }) => ({ memberId, amountCents })
  const isPaid = and(eq(purchases.id, giftOrders.purchaseId), eq(purchases.status, 'done'))
  const queries = {
    order: read.select({ id: orders.id }).from(orders),
    refund: read.select({ id: orderRefunds.orderId }).from(orderRefunds),
    reload: read.select(moved(cardLoads)).from(cardLoads).where(eq(cardLoads.status, 'landed')),
    transfer: read.select(moved(cardTransfers)).from(cardTransfers),
    gift: read.select({ id: giftOrders.requestId }).from(giftOrders).innerJoin(purchases, isPaid),
  }
  const times = new Map()
  for (const [kind, query] of Object.entries(queries)) {
    for (const row of await query) {
      const mark = [kind, ...Object.values(row)].join(' ')
      times.set(mark, (times.get(mark) ?? 0) + 1)
    }
  }
  return times
}
