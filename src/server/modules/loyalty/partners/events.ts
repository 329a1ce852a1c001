import { and, count, desc, eq } from 'drizzle-orm'
import { z } from 'zod'
import type { PartnerActivity, PartnerEvent, Program } from '#model/partners'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { postEvent } from '#platform/gateways/partner'
import { sha256 } from '#platform/ids'
import { enqueue, jobType } from '#platform/jobs/queue'
import { findConnection } from './connections.js'
import type { Link } from './links.js'
import { partnerEvents, partnerLinks } from './tables.js'

const RECENT_EVENTS = 20

export const deliverEventJob = jobType('partners.deliver-event', z.object({ id: z.string() }))

/** Stands for the member on an event that is still owed after their account was deleted. */
export const DELETED_MEMBER = ''

type Recipient = Pick<Link, 'program' | 'memberId' | 'subject'>

function buildEventId(
  { program, memberId }: Omit<Recipient, 'subject'>,
  type: PartnerEvent['type'],
  cause: string,
): string {
  return `evt_${sha256([program, memberId, type, cause].join()).slice(0, 24)}`
}

/** The membership that was told of a purchase, whether or not it is still linked. */
export function findPurchaseRecipient(
  reader: Reader,
  purchase: Omit<Recipient, 'subject'> & { orderId: string },
): Promise<Recipient | undefined> {
  const id = buildEventId(purchase, 'purchase', purchase.orderId)
  return reader.select().from(partnerEvents).where(eq(partnerEvents.id, id)).get()
}

/** A member's partner hears of each `cause` once. */
export async function tellPartner(
  deps: Deps,
  tx: Tx,
  to: Recipient,
  cause: string,
  event: PartnerEvent,
): Promise<void> {
  const { program, memberId, subject } = to
  const id = buildEventId(to, event.type, cause)
  const [added] = await tx
    .insert(partnerEvents)
    .values({ id, program, memberId, subject, event, createdAt: deps.clock.now() })
    .onConflictDoNothing()
    .returning()
  if (added) await enqueue(deps, tx, deliverEventJob, { id })
}

export async function deliverEvent(deps: Deps, { id }: { id: string }): Promise<void> {
  const isIt = eq(partnerEvents.id, id)
  const row = await deps.db.read.select().from(partnerEvents).where(isIt).get()
  if (!row || row.deliveredAt) return
  const connection = await findConnection(deps, row.program)
  if (!connection) throw new Error(`The partner ${row.program} has no connection`)

  const body = { id, memberId: row.subject, occurredAt: new Date(row.createdAt).toISOString(), ...row.event }
  await postEvent(connection, body)
  await deps.db.tx(async (tx) => {
    await tx.update(partnerEvents).set({ deliveredAt: deps.clock.now() }).where(isIt)
    await tx.delete(partnerEvents).where(and(isIt, eq(partnerEvents.memberId, DELETED_MEMBER)))
  })
}

export async function partnerActivity(reader: Reader, program: Program): Promise<PartnerActivity> {
  const linked = await reader
    .select({ links: count() })
    .from(partnerLinks)
    .where(eq(partnerLinks.program, program))
    .get()
  const rows = await reader
    .select()
    .from(partnerEvents)
    .where(eq(partnerEvents.program, program))
    .orderBy(desc(partnerEvents.createdAt))
    .limit(RECENT_EVENTS)
  return {
    links: linked?.links ?? 0,
    events: rows.map(({ id, event, createdAt, deliveredAt }) => ({ id, type: event.type, createdAt, deliveredAt })),
  }
}
