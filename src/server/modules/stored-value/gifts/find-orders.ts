import { and, desc, eq, inArray, isNotNull, or, type SQL, sql } from 'drizzle-orm'
import type { Gift, GiftOrder } from '#model/gift'
import { payments, purchases } from '#modules/payments/purchases/tables'
import type { Reader } from '#platform/database/index'
import { searchRows } from '#platform/database/matching'
import type { Deps } from '#platform/deps'
import { normalizeEmail } from '#platform/email-address'
import { sha256 } from '#platform/ids'
import { cards } from '../cards/tables.js'
import { getGiftState, isCardUsed } from './lock-gift.js'
import { giftOrders, gifts } from './tables.js'

/** Spelled so that no index serves it, or SQLite would begin with every purchase that was ever paid. */
const isPaid = sql`${purchases.status} || '' = 'done'`

type Range = { limit: number; offset?: number }

export async function findGiftOrder(deps: Deps, id: string): Promise<GiftOrder | undefined> {
  return (await ordersWhere(deps, eq(giftOrders.id, id), { limit: 1 }))[0]
}

/** By the link in its receipt. */
export async function openGiftOrder(
  deps: Deps,
  token: string,
): Promise<{ order: GiftOrder; memberId: string | null } | undefined> {
  const found = await deps.db.read
    .select()
    .from(giftOrders)
    .where(eq(giftOrders.tokenHash, sha256(token)))
    .get()
  const order = found && (await findGiftOrder(deps, found.id))
  return order && { order, memberId: found.memberId }
}

/** Newest first. They hold no link, card number or code. */
export function listGiftOrders(deps: Deps, memberId: string, range: Range): Promise<GiftOrder[]> {
  return ordersWhere(deps, eq(giftOrders.memberId, memberId), range)
}

const SEARCHABLE_GIFTS = {
  id: gifts.orderId,
  order: gifts.id,
  texts: [
    gifts.recipientName,
    gifts.recipientEmail,
    sql`(select ${giftOrders.orderNumber} || ' ' || ${giftOrders.senderName} || ' ' || ${giftOrders.senderEmail}
      from ${giftOrders} where ${giftOrders.id} = ${gifts.orderId})`,
  ],
}

/** For staff: by a card's number, or any part of the order's number or of either party's name or email. Without any, the latest. */
export async function searchGiftOrders(
  deps: Deps,
  typed: string,
  { reach, ...range }: Range & { reach?: number },
): Promise<GiftOrder[]> {
  if (!typed) return ordersWhere(deps, undefined, range)
  const email = normalizeEmail(typed)
  const withGift = deps.db.read
    .select({ id: gifts.orderId })
    .from(gifts)
    .innerJoin(cards, eq(cards.id, gifts.cardId))
    .where(or(eq(gifts.recipientEmail, email), eq(cards.number, typed.replace(/[\s-]/g, ''))))
  const matches = or(
    eq(giftOrders.orderNumber, typed.toUpperCase()),
    eq(giftOrders.senderEmail, email),
    inArray(giftOrders.id, withGift),
  )
  if ((await ordersWhere(deps, matches, { limit: 1 })).length > 0) return ordersWhere(deps, matches, range)

  const matching = await searchRows(deps.db.read, SEARCHABLE_GIFTS, typed, { where: isNotNull(gifts.cardId), reach })
  return ordersWhere(
    deps,
    inArray(giftOrders.id, deps.db.read.select({ id: gifts.orderId }).from(gifts).where(matching)),
    range,
  )
}

async function ordersWhere(deps: Deps, which: SQL | undefined, { limit, offset = 0 }: Range): Promise<GiftOrder[]> {
  const { read } = deps.db
  const { id, orderNumber, senderName, senderEmail, totalCents, currency, timeZone, locale, placedAt } = giftOrders
  const columns = { id, orderNumber, senderName, senderEmail, totalCents, currency, timeZone, locale, placedAt }
  const paidWith = { brand: payments.brand, lastFour: payments.lastFour }
  const orders = await read
    .select({ ...columns, orderSource: giftOrders.orderSource, paidWith })
    .from(giftOrders)
    .innerJoin(purchases, eq(purchases.id, giftOrders.purchaseId))
    .innerJoin(payments, eq(payments.purchaseId, purchases.id))
    .where(and(which, isPaid))
    .orderBy(desc(placedAt), desc(id))
    .limit(limit)
    .offset(offset)
  const orderIds = orders.map((order) => order.id)
  const found = await readGifts(deps, read, inArray(gifts.orderId, orderIds))

  return orders.map((order) => ({
    ...order,
    gifts: found.filter(({ orderId }) => orderId === order.id).map(({ gift }) => gift),
  }))
}

/** Those that were paid for, each as it stands now. */
export async function readGifts(deps: Deps, reader: Reader, which: SQL): Promise<{ orderId: string; gift: Gift }[]> {
  const rows = await reader
    .select({ gift: gifts, card: cards, isUsed: isCardUsed })
    .from(gifts)
    .innerJoin(cards, eq(cards.id, gifts.cardId))
    .where(which)
    .orderBy(gifts.id)

  return rows.map((row) => {
    const { id, orderId, productNumber, amountCents, recipientName, recipientEmail, message } = row.gift
    const { deliveryMethod, deliverAt, linkVersion, voidedCents } = row.gift
    const wish = { productNumber, amountCents, recipientName, recipientEmail, message, deliveryMethod, deliverAt }
    return { orderId, gift: { ...wish, id, linkVersion, voidedCents, state: getGiftState(row, deps.clock.now()) } }
  })
}
