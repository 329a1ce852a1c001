import { randomUUID } from 'node:crypto'
import { importers, importTable } from '#modules/exchange'
import { joinAsMember } from './members.js'
import { openShop } from './shop.js'

const CARD_CALLS = '/apiproxy/v1/account/cards'

/** The sample chain, with store `T`, which has no tax, and the items `DOLLAR` and `TEN`. */
export async function openCardShop(t, env) {
  const shop = await openShop(t, env)
  await shop.addStore({ storeNumber: 'T' })
  await shop.addItem('DOLLAR', 100)
  await shop.addItem('TEN', 1000)
  return shop
}

export async function importCards(shop, csv) {
  const { value, error } = await importTable(shop.deps, importers.cards, Buffer.from(csv))
  return error ?? value.report
}

/** The subjects of the emails that an address has got, oldest first, once the due jobs have run. */
export async function subjectsFor(shop, email) {
  await shop.runJobs()
  const staff = await shop.signInStaff()
  const { messages } = (await staff.get(`/sandbox/messages?to=${email}`)).json()
  return messages.map(({ subject }) => subject).reverse()
}

export function refund(staff, orderId, body) {
  return staff.json('POST', `/admin/api/orders/${orderId}/refund`, { requestId: randomUUID(), ...body })
}

export const codeOf = (response) => response.json().error?.code

/** A new member with a saved bank card, and a stored-value card for each of these balances. */
export async function joinWithCards(shop, ...balances) {
  return withCards(await joinAsMember(shop), ...balances)
}

export async function withCards(visitor, ...balances) {
  const holder = new Cardholder(visitor)
  holder.methodId = await holder.saveBankCard()
  const ids = (await holder.cards()).map(({ cardId }) => cardId)
  for (const [position, cents] of balances.entries()) {
    ids[position] ??= (await holder.call('POST', '', {})).json().cardId
    for (let left = cents; left > 0; left -= 10_000) await holder.reload(ids[position], Math.min(left, 10_000))
  }
  return [holder, ...ids]
}

const dollarItems = (dollars) =>
  dollars > 25
    ? [{ sku: 'TEN', quantity: Math.floor(dollars / 10) }, ...dollarItems(dollars % 10)]
    : dollars
      ? [{ sku: 'DOLLAR', quantity: dollars }]
      : []

class Cardholder {
  constructor(visitor) {
    this.visitor = visitor
    this.email = visitor.member.email
  }

  call(method, path, body) {
    return this.visitor.json(method, CARD_CALLS + path, body)
  }

  async cards() {
    return (await this.call('GET', '')).json().cards
  }

  async balances() {
    return (await this.cards()).map(({ balance }) => balance.amount)
  }

  async stars() {
    return (await this.visitor.get('/apiproxy/v1/account/rewards')).json().stars
  }

  async saveBankCard(number) {
    const paymentInstrumentToken = await this.visitor.tokenize(number)
    const saved = await this.visitor.json('POST', '/apiproxy/v1/account/payment-methods', { paymentInstrumentToken })
    return saved.json().paymentInstrumentId
  }

  reload(cardId, amount, rest) {
    const body = { amount, paymentInstrumentId: this.methodId, requestId: randomUUID(), ...rest }
    return this.call('POST', `/${cardId}/reload`, body)
  }

  transfer(cardId, toCardId, amount, requestId = randomUUID()) {
    return this.call('POST', `/${cardId}/transfer`, { toCardId, amount, requestId })
  }

  autoReload(cardId, rest) {
    const body = { enabled: true, amount: 2500, triggerAmount: 1000, paymentInstrumentId: this.methodId, ...rest }
    return this.call('PUT', `/${cardId}/auto-reload`, body)
  }

  tip(orderId, amount) {
    return this.visitor.json('PUT', `/apiproxy/v1/account/history/${orderId}/tip`, { amount })
  }

  /** A number of dollars, or a list of items. */
  price(wanted, storeNumber = 'T', codes = []) {
    const items = Array.isArray(wanted) ? wanted : dollarItems(wanted)
    const offers = codes.map((code) => ({ code }))
    return this.visitor.operation('priceOrder', { order: { storeNumber, cart: { items, offers } } })
  }

  /** `paying` is one card or method's id, or cents by id. */
  submit({ orderId, summary }, paying, input) {
    const shares = typeof paying === 'string' ? { [paying]: summary.price } : paying
    const tenders = Object.entries(shares).map(([id, amount]) => ({
      id,
      amount,
      tender: id.startsWith('card_') ? 'SVC' : 'CREDIT_CARD',
    }))
    return this.visitor.operation('submitOrder', { input: { orderId, tenders, ...input } })
  }

  async order(wanted, paying, { storeNumber, codes, ...input } = {}) {
    return this.submit(await this.price(wanted, storeNumber, codes), paying, input)
  }
}
