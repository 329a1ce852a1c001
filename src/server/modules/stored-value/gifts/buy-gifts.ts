import { randomInt } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { giftPaths } from '#model/gift'
import type { Locale } from '#model/locale'
import { sum } from '#model/money'
import { lockMember } from '#modules/identity'
import { abandonForOtherTokens, beginPurchase, type PaymentSource } from '#modules/payments'
import { readSettings } from '#modules/settings'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newId, sha256 } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { lockKeys, toNetwork } from '#platform/throttle'
import { attemptsUnder, type Buyer, getBuyerId } from './attempts.js'
import { giftCurrencies } from './currencies.js'
import { type ArtRetired, checkArt, giftPurchase } from './gift-purchase.js'
import { checkLimits, type LimitFailure, lockLimits } from './limits.js'
import { type GiftPayment, type PaymentRefusal, sourceFor } from './payment.js'
import { findGiftFaults, type GiftFault, type GiftRequest, normalizeRequest } from './rules.js'
import { giftOrders, gifts } from './tables.js'
import { signClaimToken, signGiftOrderToken } from './tokens.js'

const MAX_SESSIONS = 50
/** Without the letters that are misread over the phone. */
const ORDER_NUMBER_SYMBOLS = '0123456789ACDEFHJKMNPQRTVWXY'

interface Attempt {
  requestId: string
  buyer: Buyer
  ip: string
  locale: Locale
  orderSource?: string
  request: GiftRequest
  payment: GiftPayment
}

type Conflict = { code: 'REQUEST_CONFLICT' }
type BuyFailure = GiftFault | ArtRetired | PaymentRefusal | LimitFailure | Conflict | { code: 'CURRENCY_MISMATCH' }

/** Records the intent and answers at once. A job charges and issues, and `giftProgress` says how far it is. */
export async function buyGifts(deps: Deps, given: Attempt): Promise<Result<unknown, BuyFailure>> {
  const attempt = { ...given, request: normalizeRequest(given.request) }
  const { buyer, request, payment } = attempt
  const settings = await readSettings(deps)
  const [fault] = findGiftFaults(request, settings, deps.clock.now())
  const source = fault ? fail(fault) : await sourceFor(deps, buyer.memberId, payment, request.gifts.length > 1)
  const isSold = (await giftCurrencies(deps.db.read)).includes(request.currency)
  const fingerprint = sha256(
    JSON.stringify([buyer.memberId, request.senderName, request.senderEmail, request.currency, request.gifts, payment]),
  )

  return deps.db.tx(async (tx): Promise<Result<unknown, BuyFailure>> => {
    // A guest has no row to lock, and may repeat a request from another session.
    await lockKeys(tx, [deps.secrets.sign('gift-request', attempt.requestId)])
    // A repeat is known first: by now its token may have expired, or its date passed.
    const repeated = await findRepeat(deps, tx, attempt, fingerprint)
    if (repeated) return repeated

    if (!source.ok) return source
    if (!isSold) return fail({ code: 'CURRENCY_MISMATCH' })
    const art = await checkArt(tx, request.gifts)
    if (!art.ok) return art
    const order = serializeOrder(deps, attempt, source.value)
    await lockLimits(tx, order)
    if (buyer.memberId) await lockMember(tx, buyer.memberId)
    const allowed = await checkLimits(deps, tx, settings, order)
    if (!allowed.ok) return allowed

    const { purchase } = await beginPurchase(deps, tx, giftPurchase, {
      subjectId: order.id,
      dedupeKey: `gifts_${sha256(`${getBuyerId(buyer)} ${order.requestId}`)}`,
      fingerprint,
      details: {},
      currency: order.currency,
      caller: { ...buyer, ip: attempt.ip },
      charges: [{ source: source.value, amountCents: order.totalCents }],
      returnUrl: deps.env.publicUrl + giftPaths.confirmation(order.requestId),
      isUnattended: true,
    })
    await tx.insert(giftOrders).values({ ...order, purchaseId: purchase.id })
    await tx.insert(gifts).values(
      request.gifts.map((wish, position) => {
        const id = `${order.id}_${position}`
        return { ...wish, id, orderId: order.id, tokenHash: sha256(signClaimToken(deps, { id, linkVersion: 0 })) }
      }),
    )
    return ok()
  })
}

/** The answer to a request id that is in use. One whose attempt failed is free for another payment method. */
async function findRepeat(
  deps: Deps,
  tx: Tx,
  { requestId, buyer, payment }: Attempt,
  fingerprint: string,
): Promise<Result<undefined, Conflict> | undefined> {
  const buyerId = getBuyerId(buyer)
  const attempts = await attemptsUnder(tx, requestId)
  // A guest's fingerprint covers the payment token, which nobody but the buyer has.
  const earlier = attempts.find((each) => each.fingerprint === fingerprint || each.order.buyerIds.includes(buyerId))
  if (!earlier) return undefined
  const { id, purchaseId, buyerIds } = earlier.order

  if (earlier.fingerprint === fingerprint) {
    const joined = [...new Set([...buyerIds, buyerId])].slice(0, MAX_SESSIONS)
    await tx.update(giftOrders).set({ buyerIds: joined }).where(eq(giftOrders.id, id))
    return ok()
  }
  const method = payment.paymentInstrumentToken ?? payment.paymentInstrumentId ?? ''
  const isFree = earlier.failure || (await abandonForOtherTokens(deps, tx, giftPurchase, purchaseId, [method]))
  return isFree ? undefined : fail({ code: 'REQUEST_CONFLICT' })
}

function serializeOrder(
  deps: Deps,
  { requestId, buyer, ip, locale, orderSource, request }: Attempt,
  source: PaymentSource,
) {
  const { gifts: wishes, ...sender } = request
  const id = newId('gift')
  const getKey = (subject: string): string => deps.secrets.sign('gift-limit', subject)
  const symbols = Array.from({ length: 10 }, () => ORDER_NUMBER_SYMBOLS[randomInt(ORDER_NUMBER_SYMBOLS.length)])
  return {
    ...sender,
    id,
    requestId,
    locale,
    orderSource,
    orderNumber: `G${symbols.join('')}`,
    tokenHash: sha256(signGiftOrderToken(deps, id)),
    memberId: buyer.memberId,
    buyerIds: [getBuyerId(buyer)],
    totalCents: sum(wishes.map((wish) => wish.amountCents)),
    buyerKey: getKey(getBuyerId(buyer)),
    emailKey: getKey(sender.senderEmail),
    methodKey: getKey(source.identity),
    networkKey: getKey(toNetwork(ip)),
    placedAt: deps.clock.now(),
  }
}
