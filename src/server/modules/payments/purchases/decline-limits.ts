import { and, eq, gt, ne, notInArray, or } from 'drizzle-orm'
import { DAY, HOUR, MINUTE } from '#platform/clock'
import type { Reader } from '#platform/database/index'
import { paymentMethods } from '../wallet/tables.js'
import { cardAttempts, payments } from './tables.js'

/** For a payer and for a card. One of them alone never uses up what their network is allowed. */
const MAX_FAILURES_AN_HOUR = { guest: 5, member: 8 }
const MAX_FAILURES_A_DAY = 10
const MAX_NETWORK_FAILURES_AN_HOUR = 10
/** A café's Wi-Fi mostly pays and a card tester mostly doesn't, so this many cards that pay excuse a failure. */
const PAID_CARDS_PER_EXCUSE = 2
/** Past this many in an hour, a decline no longer says which detail was wrong. */
const MAX_EXPLAINED_DECLINES = 2

/** An attempt that the provider never answered holds up no other after this long. */
const SILENCE_MS = 10 * MINUTE

export type CardAttempt = typeof cardAttempts.$inferSelect
type Status = CardAttempt['status']

/** What is known of the card that is being tried. */
export interface TriedCard {
  fingerprint: string | null
  methodId?: string | null
}

const FAILED: Status[] = ['declined', 'challenged', 'abandoned']

/** `wait` is for one that would pass a limit only if the attempts that are still at the bank all failed. */
export async function judgeAttempt(
  reader: Reader,
  attempt: CardAttempt,
  card: TriedCard,
  now: number,
): Promise<'send' | 'wait' | 'refuse'> {
  const { byPayer, byCard, byNetwork } = await findRelated(reader, attempt, now)
  const hourly = MAX_FAILURES_AN_HOUR[attempt.isMember ? 'member' : 'guest']
  const paidCards = new Set(byNetwork.filter(({ status }) => status === 'paid').map(({ cardKey }) => cardKey))
  const networkMax = MAX_NETWORK_FAILURES_AN_HOUR + Math.floor(paidCards.size / PAID_CARDS_PER_EXCUSE)

  async function isOverLimit(statuses: Status[]): Promise<boolean> {
    const isSpent = (related: CardAttempt[]): boolean =>
      countSince(related, statuses, now - HOUR) >= hourly ||
      countSince(related, statuses, now - DAY) >= MAX_FAILURES_A_DAY
    const isNetworkSpent = countSince(byNetwork, statuses, now - HOUR) >= networkMax
    if (isSpent(byPayer)) return true
    if (!isSpent(byCard) && !isNetworkSpent) return false

    // Strangers' failures never stop a regular.
    if (await wasSavedBefore(reader, card, now - HOUR)) return false
    return isSpent(byCard) || !(await hasPaid(reader, card))
  }

  if (!(await isOverLimit([...FAILED, 'sent']))) return 'send'
  return (await isOverLimit(FAILED)) ? 'refuse' : 'wait'
}

/** Attempts that are still at the bank count, so that parallel ones learn no more than serial ones. */
export async function mayExplainDecline(reader: Reader, attempt: CardAttempt, now: number): Promise<boolean> {
  return Object.values(await findRelated(reader, attempt, now)).every(
    (related) => countSince(related, ['declined', 'sent'], now - HOUR) < MAX_EXPLAINED_DECLINES,
  )
}

function countSince(attempts: CardAttempt[], statuses: Status[], since: number): number {
  return attempts.filter(({ status, createdAt }) => statuses.includes(status) && createdAt > since).length
}

async function findRelated(reader: Reader, { id, payerKey, cardKey, networkKey }: CardAttempt, now: number) {
  const isToday = gt(cardAttempts.createdAt, now - DAY)
  const sharesKey = or(
    and(eq(cardAttempts.payerKey, payerKey), isToday, ne(cardAttempts.status, 'paid')),
    and(eq(cardAttempts.cardKey, cardKey), isToday, ne(cardAttempts.status, 'paid')),
    and(eq(cardAttempts.networkKey, networkKey), gt(cardAttempts.createdAt, now - HOUR)),
  )
  const found = await reader
    .select()
    .from(cardAttempts)
    .where(and(sharesKey, ne(cardAttempts.id, id), notInArray(cardAttempts.status, ['queued', 'refused'])))
  const related = found.filter(({ status, createdAt }) => status !== 'sent' || createdAt > now - SILENCE_MS)
  return {
    byPayer: related.filter((each) => each.payerKey === payerKey),
    // Walking away from a challenge says something of the payer, and nothing of the card.
    byCard: related.filter((each) => each.cardKey === cardKey && each.status !== 'abandoned'),
    byNetwork: related.filter((each) => each.networkKey === networkKey && each.createdAt > now - HOUR),
  }
}

async function wasSavedBefore(reader: Reader, { methodId }: TriedCard, time: number): Promise<boolean> {
  if (!methodId) return false
  const method = await reader.select().from(paymentMethods).where(eq(paymentMethods.id, methodId)).get()
  return method !== undefined && method.createdAt <= time
}

async function hasPaid(reader: Reader, { fingerprint }: TriedCard): Promise<boolean> {
  if (!fingerprint) return false
  const isPaid = and(eq(payments.fingerprint, fingerprint), eq(payments.status, 'captured'))
  return (await reader.select({ id: payments.id }).from(payments).where(isPaid).limit(1).get()) !== undefined
}
