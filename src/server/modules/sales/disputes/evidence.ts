import { and, desc, eq, isNull, lt, min, ne } from 'drizzle-orm'
import type { DisputeEvent, DisputeFile } from '#model/dispute'
import { members } from '#modules/identity/accounts/tables'
import { listPaymentRefunds, type Payment } from '#modules/payments'
import { postings } from '#modules/payments/ledger/tables'
import { disputes, payments, purchases } from '#modules/payments/purchases/tables'
import { readTrail } from '#modules/stored-value'
import { cardLoads, cards } from '#modules/stored-value/cards/tables'
import { giftOrders, gifts } from '#modules/stored-value/gifts/tables'
import { stores } from '#modules/stores/directory/tables'
import type { Reader } from '#platform/database/index'
import { orderLines, orders } from '../orders/tables.js'
import type { Purchased } from './purchased.js'

/** Card networks take earlier, undisputed payments with the same card as proof that its holder is a customer. */
const MAX_EARLIER_PAYMENTS = 5

type Evidence = Pick<DisputeFile, 'customer' | 'history'>

const NOBODY: Evidence = { customer: { memberId: null, name: '', email: '' }, history: [] }

export async function readEvidence(
  reader: Reader,
  payment: Payment,
  { kind, id, sourceIds }: Purchased,
  paidAt: number,
): Promise<Evidence> {
  const read = { order: readOrder, reload: readReload, gift: readGifts, unmatched: undefined, nothing: undefined }[kind]
  const { customer, history } = (await read?.(reader, id)) ?? NOBODY
  const isCustomer = and(eq(members.id, customer.memberId ?? ''), isNull(members.erasedAt))
  const member = await reader.select().from(members).where(isCustomer).get()
  const refunds = (await listPaymentRefunds(reader, payment.id)).filter(({ status }) => status === 'succeeded')

  const all: DisputeEvent[] = [
    ...(member ? [{ kind: 'joined', at: member.createdAt } as const] : []),
    ...(await readEarlierPayments(reader, payment, paidAt)),
    ...history,
    ...(sourceIds ? await readSpending(reader, sourceIds) : []),
    ...refunds.map(({ createdAt: at, amountCents }) => ({ kind: 'refunded', at, amountCents }) as const),
  ]
  return {
    customer: member
      ? { memberId: member.id, name: `${member.firstName} ${member.lastName}`, email: member.email }
      : { ...customer, memberId: null },
    history: all.sort((a, b) => a.at - b.at),
  }
}

async function readOrder(reader: Reader, orderId: string): Promise<Evidence> {
  const found = await reader
    .select({ order: orders, storeName: stores.name })
    .from(orders)
    .innerJoin(stores, eq(stores.storeNumber, orders.storeNumber))
    .where(eq(orders.id, orderId))
    .get()
  if (!found) return NOBODY

  const { order, storeName } = found
  const lines = await reader
    .select()
    .from(orderLines)
    .where(eq(orderLines.orderId, orderId))
    .orderBy(orderLines.position)
  const detail = lines.map(({ quantity, sold }) => `${quantity} × ${sold.name}`).join(', ')
  const history: DisputeEvent[] = [
    { kind: 'ordered', at: order.placedAt, amountCents: order.totalCents, detail, storeName },
  ]
  if (order.readyAt) history.push({ kind: 'ready', at: order.readyAt, storeName })
  if (order.pickedUpAt) history.push({ kind: 'pickedUp', at: order.pickedUpAt, storeName })
  return { customer: { memberId: order.memberId, name: order.customerName, email: order.email }, history }
}

async function readReload(reader: Reader, purchaseId: string): Promise<Evidence> {
  const found = await reader
    .select({ load: cardLoads, number: cards.number })
    .from(cardLoads)
    .innerJoin(cards, eq(cards.id, cardLoads.cardId))
    .where(eq(cardLoads.purchaseId, purchaseId))
    .get()
  if (!found) return NOBODY
  const { memberId, createdAt: at, amountCents } = found.load
  return {
    customer: { ...NOBODY.customer, memberId },
    history: [{ kind: 'loaded', at, amountCents, detail: found.number.slice(-4) }],
  }
}

async function readGifts(reader: Reader, orderId: string): Promise<Evidence> {
  const order = await reader.select().from(giftOrders).where(eq(giftOrders.id, orderId)).get()
  if (!order) return NOBODY
  const given = await reader.select().from(gifts).where(eq(gifts.orderId, orderId)).orderBy(gifts.id)
  return {
    customer: { memberId: order.memberId, name: order.senderName, email: order.senderEmail },
    history: given.flatMap(({ amountCents, recipientName, recipientEmail, claimedAt }): DisputeEvent[] => {
      const detail = [recipientName, recipientEmail].filter(Boolean).join(', ')
      const bought = { kind: 'giftBought', at: order.placedAt, amountCents, detail } as const
      return claimedAt ? [bought, { kind: 'giftClaimed', at: claimedAt, detail }] : [bought]
    }),
  }
}

async function readSpending(reader: Reader, sourceIds: string[]): Promise<DisputeEvent[]> {
  const events: DisputeEvent[] = []
  for (const { subjectId, cents: amountCents } of (await readTrail(reader, sourceIds)).spent) {
    const [sale] = await reader
      .select({ at: min(postings.postedAt), storeName: min(stores.name) })
      .from(postings)
      .innerJoin(stores, eq(stores.storeNumber, postings.storeNumber))
      .where(eq(postings.subjectId, subjectId))
    if (sale?.at) events.push({ kind: 'spent', at: sale.at, amountCents, storeName: sale.storeName })
  }
  return events
}

async function readEarlierPayments(reader: Reader, payment: Payment, paidAt: number): Promise<DisputeEvent[]> {
  if (!payment.fingerprint) return []
  const isSameCard = and(eq(payments.fingerprint, payment.fingerprint), ne(payments.id, payment.id))
  const found = await reader
    .select({ at: purchases.createdAt, amountCents: payments.amountCents, detail: payments.reference })
    .from(payments)
    .innerJoin(purchases, eq(purchases.id, payments.purchaseId))
    .leftJoin(disputes, eq(disputes.paymentId, payments.id))
    .where(
      and(
        isSameCard,
        eq(payments.status, 'captured'),
        eq(payments.currency, payment.currency),
        isNull(disputes.id),
        lt(purchases.createdAt, paidAt),
      ),
    )
    .orderBy(desc(purchases.createdAt))
    .limit(MAX_EARLIER_PAYMENTS)
  return found.map(({ detail, ...earlier }) => ({ ...earlier, kind: 'earlierPayment', detail: detail ?? '' }))
}
