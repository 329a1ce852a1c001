import { TOTP } from 'otpauth'
import { saveStaff } from '#modules/identity'
import { orders } from '#modules/sales/orders/tables'
import { PASSWORD } from '../installation.js'
import { joinAsMember } from '../members.js'
import { openShop } from '../shop.js'
import { PayPalStandIn } from './paypal.js'
import { StripeStandIn } from './stripe.js'

/**
 * A shop in live mode whose providers are stand-ins, with store 101 and a $4.00 `LATTE` without tax.
 * Live mode has no clock to set, so `pass` moves the one that this shop was given.
 */
export async function openLiveShop(t, settings = {}, env = {}) {
  const [stripe, paypal] = await Promise.all([new StripeStandIn().start(), new PayPalStandIn().start()])
  t.teardown(() => Promise.all([stripe.stop(), paypal.stop()]))
  const shop = await openShop(t, { DEMITASSE_MODE: 'live', ...env })
  await shop.set({ ...stripe.settings, ...paypal.settings, ...settings })
  await shop.addStore({ storeNumber: '101', taxRates: [{ name: '', ppm: 0 }] })
  await shop.addItem('LATTE', 400)

  let passedMs = 0
  shop.deps.clock = { now: () => Date.now() + passedMs }
  stripe.clock = shop.deps.clock
  return Object.assign(shop, {
    stripe,
    paypal,
    async pass(minutes) {
      passedMs += minutes * 60_000
      await shop.runJobs()
    },
    signInOwner: () => signInLiveOwner(shop),
    countOrders: async () => (await shop.deps.db.read.select().from(orders)).length,
    deliver: (provider, event) => shop.visitor().send('POST', `/webhooks/${provider}`, event),
  })
}

/** In live mode an owner sets up an authenticator app at their first sign-in. */
export async function signInLiveOwner(shop) {
  const email = 'owner@example.com'
  await saveStaff(shop.deps, { email, name: 'Owner', role: 'owner', storeNumbers: null, password: PASSWORD })
  const owner = shop.visitor()
  const { body } = await owner.follow(owner.post('/admin/signin', { email, password: PASSWORD }))
  await owner.post('/admin/signin/code', { code: new TOTP({ secret: /<code>(\w+)</.exec(body)[1] }).generate() })
  return owner
}

const ACCOUNT = '/apiproxy/v1/account'

/** A member with an empty card and one saved way to pay. */
export async function memberWith(shop, provider, number) {
  const member = await joinAsMember(shop)
  const { cardId } = (await member.json('POST', `${ACCOUNT}/cards`, {})).json()
  if (provider === 'stripe')
    await member.json('POST', `${ACCOUNT}/payment-methods`, { paymentInstrumentToken: shop.stripe.tokenize(number) })
  else await member.get(await answerAt((await member.post('/account/payment-method/add/paypal')).headers.location))
  const [{ paymentInstrumentId }] = (await member.get(`${ACCOUNT}/payment-methods`)).json().paymentMethods

  let requests = 0
  const card = async () => (await member.get(`${ACCOUNT}/cards`)).json().cards.find((each) => each.cardId === cardId)
  return Object.assign(member, {
    cardId,
    paymentInstrumentId,
    card,
    balance: async () => (await card()).balance.amount,
    async reload(amount) {
      const body = { amount, paymentInstrumentId, requestId: `r${++requests}` }
      return (await member.json('POST', `${ACCOUNT}/cards/${cardId}/reload`, body)).json()
    },
    /** A $4.00 latte, paid from their card or else their saved method. */
    async buyLatte(tender = 'SVC') {
      const order = { storeNumber: '101', cart: { items: [{ sku: 'LATTE' }] } }
      const { orderId } = await member.operation('priceOrder', { order })
      const tenders = [{ id: tender === 'SVC' ? cardId : paymentInstrumentId, tender, amount: 400 }]
      return member.operation('submitOrder', { input: { orderId, tenders } })
    },
  })
}

/** Goes to a stand-in's page as the customer, and gives the path that it sends them back to. */
export async function answerAt(url, answer = 'approve') {
  const { headers } = await fetch(`${url}?answer=${answer}`, { redirect: 'manual' })
  const back = new URL(headers.get('location'))
  return back.pathname + back.search
}
