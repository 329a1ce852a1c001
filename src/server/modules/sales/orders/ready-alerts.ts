import { and, eq, inArray, isNull, or, type SQL } from 'drizzle-orm'
import { z } from 'zod'
import type { OrderStatus } from '#model/order'
import { allowText, type BadPhone, parsePhone, type TextFailure } from '#modules/identity'
import { DAY, MINUTE, SECOND } from '#platform/clock'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { isUsable, type Subscription } from '#platform/gateways/push'
import { newId } from '#platform/ids'
import { enqueue, jobType, PermanentFailure } from '#platform/jobs/queue'
import { fail, ok, type Result } from '#platform/result'
import { limit } from '#platform/throttle'
import { findProgress, lockOrder } from './find-orders.js'
import { orders, readyAlerts } from './tables.js'

/** After this long the coffee is cold, and the news is not worth sending. */
const NEWS_MS = 30 * MINUTE

const textsByOrder = limit('ready-text-order', 3, DAY)
const textsByPhone = limit('ready-text-phone', 10, DAY)

export type ReadyAlert = { channel: 'text'; phone: string } | { channel: 'push'; subscription: Subscription }
type TooLate = { code: 'ALERT_TOO_LATE' }

const alertToSend = z.object({ alertId: z.string(), tapId: z.string().default('') })
export type AlertToSend = z.output<typeof alertToSend>

export const readyAlertJob = jobType('orders.ready-alert', alertToSend)

const buildAlertId = (orderId: string, channel: ReadyAlert['channel']): string => `${orderId}:${channel}`
const isBeingMade = (status?: OrderStatus): boolean => status === 'placed' || status === 'preparing'
const open = (deps: Deps, { sealed }: { sealed: string }): ReadyAlert => JSON.parse(deps.secrets.unseal(sealed))

export async function askForPush(
  deps: Deps,
  orderId: string,
  subscription: Subscription,
): Promise<Result<undefined, TooLate | { code: 'INVALID_SUBSCRIPTION' }>> {
  if (!isUsable(subscription)) return fail({ code: 'INVALID_SUBSCRIPTION' })
  return saveAlert(deps, orderId, { channel: 'push', subscription })
}

/** The text is counted now, while the customer can still be told that there won't be one. */
export async function askForText(
  deps: Deps,
  orderId: string,
  typed: string,
): Promise<Result<undefined, TooLate | BadPhone | TextFailure>> {
  const phone = await parsePhone(typed)
  if (!phone.ok) return phone
  if (!isBeingMade((await findProgress(deps.db.read, orderId))?.status)) return fail({ code: 'ALERT_TOO_LATE' })
  const quotas = [textsByOrder(orderId), textsByPhone(phone.value)]
  const allowed = await allowText(deps, phone.value, quotas, { isNewPhone: true })
  return allowed.ok ? saveAlert(deps, orderId, { channel: 'text', phone: phone.value }) : allowed
}

function saveAlert(deps: Deps, orderId: string, alert: ReadyAlert): Promise<Result<undefined, TooLate>> {
  const sealed = deps.secrets.seal(JSON.stringify(alert))
  return deps.db.tx(async (tx) => {
    const order = await lockOrder(tx, orderId)
    if (!order || !isBeingMade(order.status)) return fail({ code: 'ALERT_TOO_LATE' })
    await tx
      .insert(readyAlerts)
      .values({ id: buildAlertId(orderId, alert.channel), orderId, sealed, expiresAt: order.readyBy + DAY })
      .onConflictDoUpdate({ target: readyAlerts.id, set: { sealed } })
    return ok()
  })
}

export async function dropAlert(deps: Deps, orderId: string, channel: ReadyAlert['channel']): Promise<void> {
  await deps.db.tx((tx) => tx.delete(readyAlerts).where(eq(readyAlerts.id, buildAlertId(orderId, channel))))
}

export async function listAlerts(deps: Deps, orderId: string): Promise<ReadyAlert[]> {
  const rows = await deps.db.read.select().from(readyAlerts).where(eq(readyAlerts.orderId, orderId))
  return rows.map((row) => open(deps, row))
}

export async function queueReadyAlerts(deps: Deps, tx: Tx, orderId: string): Promise<void> {
  const alerts = await tx.select({ id: readyAlerts.id }).from(readyAlerts).where(eq(readyAlerts.orderId, orderId))
  for (const { id } of alerts) await enqueue(deps, tx, readyAlertJob, { alertId: id, tapId: newId('tap') })
}

/**
 * Calls `send` for an alert whose order is still ready. Each tap of "ready" queues a job, and only one gets the claim.
 * A failure that may pass gives the claim back. After a crash, the job that holds it runs again.
 */
export async function meetAlert(
  deps: Deps,
  { alertId, tapId }: AlertToSend,
  send: (alert: ReadyAlert, about: { orderId: string; validSeconds: number }) => Promise<unknown>,
): Promise<void> {
  const byId = eq(readyAlerts.id, alertId)
  const order = await deps.db.read
    .select({ id: orders.id, readyAt: orders.readyAt })
    .from(readyAlerts)
    .innerJoin(orders, eq(orders.id, readyAlerts.orderId))
    .where(and(byId, eq(orders.status, 'ready')))
    .get()
  const validSeconds = Math.floor(((order?.readyAt ?? 0) + NEWS_MS - deps.clock.now()) / SECOND)
  if (!order || validSeconds <= 0) return

  const isFree = and(byId, or(isNull(readyAlerts.claimedBy), eq(readyAlerts.claimedBy, tapId)))
  const [claimed] = await deps.db.tx((tx) => tx.update(readyAlerts).set({ claimedBy: tapId }).where(isFree).returning())
  if (!claimed) return
  const remove = () => deps.db.tx((tx) => tx.delete(readyAlerts).where(byId))
  try {
    await send(open(deps, claimed), { orderId: order.id, validSeconds })
  } catch (error) {
    if (error instanceof PermanentFailure) await remove()
    else await deps.db.tx((tx) => tx.update(readyAlerts).set({ claimedBy: null }).where(byId))
    throw error
  }
  await remove()
}

const matchMemberAlerts = (reader: Reader, memberId: string): SQL =>
  inArray(readyAlerts.orderId, reader.select({ id: orders.id }).from(orders).where(eq(orders.memberId, memberId)))

export async function forgetAlerts(tx: Tx, memberId: string): Promise<void> {
  await tx.delete(readyAlerts).where(matchMemberAlerts(tx, memberId))
}

/** Without a subscription's keys, which are secrets. */
export async function exportAlerts(deps: Deps, memberId: string): Promise<object[]> {
  const rows = await deps.db.read.select().from(readyAlerts).where(matchMemberAlerts(deps.db.read, memberId))
  return rows.map((row) => {
    const alert = open(deps, row)
    const to = alert.channel === 'text' ? alert.phone : new URL(alert.subscription.endpoint).host
    return { orderId: row.orderId, channel: alert.channel, to }
  })
}
