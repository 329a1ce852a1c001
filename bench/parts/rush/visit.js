import assert from 'node:assert/strict'
import { EventEmitter, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { MEMBER_CHECKOUT } from '#model/checkout'
import { MINUTE } from '#platform/clock'
import { hiddenFieldsOf } from '../../../tests/support/visitor.js'
import { LATTE_PATH, MENU_PATH } from '../../support/chain.js'
import { joinAsMember, openCard, RELOAD_CENTS } from '../../support/people.js'
import { Browser } from './browser.js'

const PAUSE_MS = 200
const MAX_LATTE_CENTS = 600

/** A member with a store of their own, who comes for a latte again and again. */
export async function joinAsRegular(server, storeNumber, traffic) {
  const member = await joinAsMember(server, `regular${storeNumber}@example.com`)
  const card = await openCard(member)
  await member.post('/menu/store', { storeNumber })
  const browser = new Browser(member, traffic)
  let leftCents = 0

  return {
    async loadCardFor(visits) {
      for (; leftCents < visits * MAX_LATTE_CENTS; leftCents += RELOAD_CENTS) await card.reload()
    },
    /** After `onOrdered`, their cart is free for another visit. */
    async visit(onOrdered) {
      leftCents -= MAX_LATTE_CENTS
      const orderPath = await browseAndOrder(browser)
      onOrdered()
      await followToPickup(browser, orderPath)
    },
  }
}

async function browseAndOrder(browser) {
  const read = async (opening) => sleep(PAUSE_MS, await opening)
  for (const path of ['/account/for-you', '/menu', MENU_PATH, LATTE_PATH]) await read(browser.open(path))
  await read(browser.submit(LATTE_PATH, { size: 'medium' }))
  await read(browser.open('/menu/cart'))
  const form = hiddenFieldsOf(await read(browser.open(MEMBER_CHECKOUT)))
  assert.match(form.pay, /^card_/)
  const placed = await read(browser.submit(MEMBER_CHECKOUT, form))
  const [, orderPath] = /id="notice".*?href="(\/orders\/[\w-]+)"/s.exec(placed) ?? assert.fail('No order was placed')
  return orderPath
}

async function followToPickup(browser, orderPath) {
  const order = new EventEmitter()
  const pickedUp = once(order, 'over', { signal: AbortSignal.timeout(MINUTE) })
  const page = await browser.watch(orderPath, (_, version) => version.startsWith('picked_up') && order.emit('over'))
  await pickedUp
  page.close()
}
