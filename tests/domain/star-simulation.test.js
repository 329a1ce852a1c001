import assert from 'node:assert/strict'
import fc from 'fast-check'
import t from 'tap'
import { starStatement } from '#modules/loyalty'
import { joinWithCards, openCardShop, refund } from '../support/cardholder.js'

// To search further: SIMULATION_SEED=7 SIMULATION_RUNS=200 node tests/domain/star-simulation.test.js
const seed = Number(process.env.SIMULATION_SEED ?? 20_270_706)
const numRuns = Number(process.env.SIMULATION_RUNS ?? 6)

const shop = await openCardShop(t)
const staff = await shop.signInStaff()
await shop.addItem('A-COOKIE', 300)
await shop.set({ starsPerDollar: 10 })

/** Follows each Star on its own, oldest first, where the engine keeps lots and sums. */
class Model {
  stars = []
  debt = 0

  live() {
    return this.stars.filter(({ state }) => state === 'live')
  }

  /** A Star that arrives pays off a debt before anything else. */
  receive(stars) {
    for (const star of stars) {
      star.state = this.debt > 0 ? 'gone' : 'live'
      this.debt = Math.max(0, this.debt - 1)
    }
  }

  earn(order, count, month) {
    const stars = Array.from({ length: count }, () => ({ order, lastMonth: month + 6 }))
    this.stars.push(...stars)
    this.receive(stars)
  }

  spend(count) {
    const spent = this.live().slice(0, count)
    for (const star of spent) star.state = 'gone'
    return spent
  }

  takeBack(order, count) {
    const own = (state) => this.stars.filter((star) => star.order === order && star.state === state)
    const taken = [...new Set([...own('expired'), ...own('live'), ...this.live()])].slice(0, count)
    for (const star of taken) star.state = 'gone'
    this.debt += count - taken.length
  }

  expire(month) {
    for (const star of this.live()) if (star.lastMonth < month) star.state = 'expired'
  }
}

let month = 6
const seen = new Set()

const MOVES = {
  async earn({ ada, model, orders }, size, wantsReward = false) {
    const dollars = 1 + (size % 12)
    const redeems = wantsReward && model.live().length >= 100
    const items = [{ sku: 'DOLLAR', quantity: dollars }, ...(wantsReward ? [{ sku: 'A-COOKIE' }] : [])]
    const priced = await ada.price(items, 'T', wantsReward ? ['STARS_100'] : [])
    const left = dollars + (wantsReward && !redeems ? 3 : 0)
    assert.equal(priced.summary.price, left * 100)
    const { orderId, error } = await ada.submit(priced, ada.methodId)
    assert.ifError(error)
    orders.push({ orderId, left, spent: model.spend(redeems ? 100 : 0) })
    model.earn(orderId, left * 10, month)
  },

  redeem: (world, size) => MOVES.earn(world, size, true),

  async refund({ model, orders }, size) {
    const order = orders.filter(({ left }) => left > 0).at(size % 2 ? 0 : -1)
    if (!order) return
    const isWhole = size >= order.left * 4
    const dollars = isWhole ? order.left : Math.floor(size / 4)
    if (dollars === 0) return
    assert.equal((await refund(staff, order.orderId, isWhole ? {} : { amount: dollars * 100 })).statusCode, 200)
    order.left -= dollars
    if (isWhole) model.receive(order.spent)
    model.expire(month)
    model.takeBack(order.orderId, dollars * 10)
  },

  /** Half of the time the queue is behind, and expiry is left to the next change. */
  async wait({ model }, size) {
    month += 1 + (size % 5)
    await shop.setClock(new Date(Date.UTC(2027, month, 15, 14)).toISOString())
    model.expire(month)
    if (size % 2) await shop.runJobs()
  },
}

const step = fc.tuple(fc.constantFrom('earn', 'redeem', 'redeem', 'refund', 'refund', 'wait'), fc.nat(59))

async function play(steps) {
  const [ada] = await joinWithCards(shop)
  const world = { ada, model: new Model(), orders: [] }
  for (const [move, size] of steps) {
    await MOVES[move](world, size)
    assert.equal(await ada.stars(), world.model.live().length)
    const statement = await starStatement(shop.deps.db.read, ada.visitor.member.id)
    assert.equal(Math.max(0, -(statement[0]?.balanceMilli ?? 0)), world.model.debt * 1000)
    for (const { kind, balanceMilli } of statement) seen.add(balanceMilli < 0 ? 'debt' : kind)
  }
  assert.deepEqual(await shop.auditProblems(), [])
}

t.test('earning, spending, refunding and expiry agree with a model', { timeout: 600_000 }, async (t) => {
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 20 }), play), { seed, numRuns })
  t.same([...seen].sort(), ['debt', 'earned', 'expired', 'reclaimed', 'redeemed', 'returned'], 'each was reached')
})
