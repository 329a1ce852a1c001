import { and, eq, getTableName, gt, inArray, lte, ne, notExists, type SQL } from 'drizzle-orm'
import type { AnySQLiteColumn } from 'drizzle-orm/sqlite-core'
import { webhookDeliveries } from '#modules/exchange/webhooks/tables'
import { memberSessions, members, memberTokens, spentNonces } from '#modules/identity/accounts/tables'
import { memberCodes } from '#modules/identity/second-step/tables'
import { trackedEvents } from '#modules/marketing/tracking/tables'
import { cardAttempts, purchases } from '#modules/payments/purchases/tables'
import { singleUseAddresses } from '#modules/payments/wallet/tables'
import { carts } from '#modules/sales/cart/tables'
import { quotes, readyAlerts } from '#modules/sales/orders/tables'
import { DAY } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { jobs } from '#platform/jobs/tables'
import { formAnswers, sessions, throttles } from '#platform/tables'

const BATCH_ROWS = 1000

type Rule = [key: AnySQLiteColumn<{ data: string; notNull: true }>, isOld: SQL | undefined]

/** Every reader checks expiry for itself, so these only free space. The books are never among them. */
function rules({ clock, db: { read } }: Deps): Rule[] {
  const ago = (days: number): number => clock.now() - days * DAY
  const itsPurchases = read.select({ id: purchases.id }).from(purchases).where(eq(purchases.subjectId, quotes.orderId))
  const itsMember = read.select({ id: members.id }).from(members).where(eq(members.id, carts.ownerId))

  return [
    [sessions.idHash, lte(sessions.expiresAt, Date.now())],
    [formAnswers.keyHash, lte(formAnswers.expiresAt, Date.now())],
    [memberSessions.id, lte(memberSessions.expiresAt, Date.now())],
    [spentNonces.nonceHash, lte(spentNonces.expiresAt, Date.now())],
    [memberTokens.tokenHash, lte(memberTokens.expiresAt, clock.now())],
    [memberCodes.memberId, lte(memberCodes.expiresAt, clock.now())],
    [readyAlerts.id, lte(readyAlerts.expiresAt, clock.now())],
    [singleUseAddresses.tokenHash, lte(singleUseAddresses.expiresAt, clock.now())],
    [throttles.key, lte(throttles.resetsAt, clock.now())],
    [cardAttempts.id, lte(cardAttempts.createdAt, ago(1))],
    // One that anybody tried to pay is how a repeat finds its order, and how a closed account's attempts are found.
    [quotes.orderId, and(lte(quotes.expiresAt, ago(7)), notExists(itsPurchases))],
    [carts.ownerId, and(lte(carts.updatedAt, ago(30)), notExists(itsMember))],
    [trackedEvents.id, lte(trackedEvents.occurredAt, ago(400))],
    [webhookDeliveries.id, and(lte(webhookDeliveries.createdAt, ago(30)), ne(webhookDeliveries.state, 'waiting'))],
    [jobs.id, and(eq(jobs.status, 'failed'), lte(jobs.runAt, ago(90)))],
  ]
}

/** Returns how many rows went from each table. */
export async function tidyUp(deps: Deps): Promise<Record<string, number>> {
  const removed: Record<string, number> = {}
  for (const rule of rules(deps)) removed[getTableName(rule[0].table)] = await removeOld(deps, rule)
  return removed
}

/** Looks outside any transaction and deletes a little at a time, so that no order waits for it. */
async function removeOld({ db }: Deps, [key, isOld]: Rule): Promise<number> {
  let removed = 0
  for (let after: string | undefined = ''; after !== undefined; ) {
    const isNext = and(gt(key, after), isOld)
    const found = await db.read.select({ key }).from(key.table).where(isNext).orderBy(key).limit(BATCH_ROWS)
    const keys: string[] = found.map((row) => row.key)
    const isStillOld = and(inArray(key, keys), isOld)
    if (keys.length > 0)
      removed += (await db.tx((tx) => tx.delete(key.table).where(isStillOld).returning({ key }))).length
    after = keys[BATCH_ROWS - 1]
  }
  return removed
}
