import { and, desc, eq, gt, isNull } from 'drizzle-orm'
import { z } from 'zod'
import type { Paged } from '#model/paged'
import { members } from '#modules/identity/accounts/tables'
import { orders } from '#modules/sales/orders/tables'
import { readSettings } from '#modules/settings'
import type { Reader, Tx } from '#platform/database/index'
import { searchRows } from '#platform/database/matching'
import { readPage } from '#platform/database/paging'
import type { Deps } from '#platform/deps'
import { dropJob, enqueue, jobType } from '#platform/jobs/queue'
import { fail, ok, type Result } from '#platform/result'
import { personAt, readPreferences } from './choices.js'
import { newsletters } from './tables.js'
import { unsubscribePath } from './unsubscribe.js'

const ADDRESSES_A_JOB = 200

export type Newsletter = typeof newsletters.$inferSelect

const audiencePage = z.object({ newsletterId: z.string(), audience: z.enum(['members', 'guests']), after: z.string() })
type AudiencePage = z.output<typeof audiencePage>

export const addressNewsletterJob = jobType('newsletter.address', audiencePage)
export const sendNewsletterJob = jobType('newsletter.send', z.object({ newsletterId: z.string(), email: z.string() }))

const buildJobId = (newsletterId: string, email: string): string => `${newsletterId}:${email}`

export async function sendNewsletter(
  deps: Deps,
  newsletter: Omit<Newsletter, 'sentAt'>,
): Promise<Result<undefined, { code: 'POSTAL_ADDRESS_NEEDED' }>> {
  if (!(await readSettings(deps)).postalAddress) return fail({ code: 'POSTAL_ADDRESS_NEEDED' })

  return deps.db.tx(async (tx) => {
    const added = await tx
      .insert(newsletters)
      .values({ ...newsletter, sentAt: deps.clock.now() })
      .onConflictDoNothing()
      .returning()
    if (added.length === 0) return ok()
    const audiences = newsletter.topic === 'general' ? (['members', 'guests'] as const) : (['members'] as const)
    for (const audience of audiences)
      await enqueue(deps, tx, addressNewsletterJob, { newsletterId: newsletter.id, audience, after: '' })
    return ok()
  })
}

/** Queues one page of addresses. The next waits its turn, so that receipts and codes aren't held up behind a whole mailing. */
export async function addressNewsletter(deps: Deps, page: AudiencePage): Promise<void> {
  const { newsletterId } = page
  const addresses = await addressesOn(deps.db.read, page)
  await deps.db.tx(async (tx) => {
    for (const { email } of addresses) {
      const id = buildJobId(newsletterId, email)
      await enqueue(deps, tx, sendNewsletterJob, { newsletterId, email }, { id, runAt: deps.clock.now() })
    }
    const last = addresses[ADDRESSES_A_JOB - 1]
    if (last)
      await enqueue(deps, tx, addressNewsletterJob, { ...page, after: last.email }, { runAt: deps.clock.now() + 1 })
  })
}

/** For a closed account. A job holds the address, and one that was given up would stay for months. */
export async function dropNewsletterJobs(tx: Tx, email: string): Promise<void> {
  for (const { id } of await tx.select({ id: newsletters.id }).from(newsletters))
    await dropJob(tx, buildJobId(id, email))
}

/** Consent is checked as each email leaves, so an unsubscribe stops a mailing that is already under way. */
export async function newsletterFor(
  deps: Deps,
  newsletterId: string,
  email: string,
): Promise<(Newsletter & { unsubscribePath: string }) | undefined> {
  const newsletter = await deps.db.read.select().from(newsletters).where(eq(newsletters.id, newsletterId)).get()
  const person = await personAt(deps, email)
  const preferences = await readPreferences(deps, person)
  if (!newsletter || !preferences[newsletter.topic]) return undefined
  return { ...newsletter, unsubscribePath: unsubscribePath(deps, person, newsletter.topic) }
}

export async function listNewsletters(deps: Deps, { q = '', page = 1 } = {}): Promise<Paged<Newsletter>> {
  const { id, subject, sentAt } = newsletters
  const matches = await searchRows(deps.db.read, { id, order: sentAt, texts: [subject] }, q)
  return readPage(deps.db.read.select().from(newsletters).where(matches).orderBy(desc(sentAt)), page)
}

function addressesOn(reader: Reader, { audience, after }: AudiencePage): Promise<{ email: string }[]> {
  if (audience === 'members') {
    return reader
      .select({ email: members.email })
      .from(members)
      .where(and(eq(members.emailConfirmed, true), gt(members.email, after)))
      .orderBy(members.email)
      .limit(ADDRESSES_A_JOB)
  }
  return reader
    .selectDistinct({ email: orders.email })
    .from(orders)
    .leftJoin(members, eq(members.email, orders.email))
    .where(and(eq(orders.marketingOptIn, true), isNull(members.id), gt(orders.email, after)))
    .orderBy(orders.email)
    .limit(ADDRESSES_A_JOB)
}
