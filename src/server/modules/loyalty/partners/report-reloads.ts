import { and, eq, gte } from 'drizzle-orm'
import { z } from 'zod'
import { isOn } from '#model/partners'
import { readSettings } from '#modules/settings'
import { cardLoads } from '#modules/stored-value/cards/tables'
import { DAY, HOUR } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { enqueue, jobType } from '#platform/jobs/queue'
import { tellPartner } from './events.js'
import { MILES_PROGRAM } from './programs.js'
import { partnerLinks } from './tables.js'

export const reportReloadsJob = jobType('partners.report-reloads', z.object({ since: z.int() }))

/** Cards know nothing of partners, so their reloads are looked for on the hour. */
export function scheduleReloadReport(deps: Deps, tx: Tx): Promise<void> {
  const now = deps.clock.now()
  const runAt = now - (now % HOUR) + HOUR
  // A reload may land well after it began. Looking again is harmless, since each is told once.
  return enqueue(deps, tx, reportReloadsJob, { since: now - DAY }, { id: `${reportReloadsJob.kind}:${runAt}`, runAt })
}

export async function reportReloads(deps: Deps, { since }: { since: number }): Promise<void> {
  const { read } = deps.db
  const isInProgram = eq(partnerLinks.program, MILES_PROGRAM)
  if (!(await read.select().from(partnerLinks).where(isInProgram).limit(1).get())) return

  const settings = await readSettings(deps)
  const reloads = await read
    .select({ link: partnerLinks, load: cardLoads })
    .from(partnerLinks)
    .innerJoin(cardLoads, eq(cardLoads.memberId, partnerLinks.memberId))
    .where(
      and(
        isInProgram,
        eq(cardLoads.status, 'landed'),
        gte(cardLoads.amountCents, settings.milesReloadLeastCents),
        gte(cardLoads.createdAt, partnerLinks.linkedAt),
        gte(cardLoads.createdAt, since),
      ),
    )
  await deps.db.tx(async (tx) => {
    for (const { link, load } of isOn(settings, MILES_PROGRAM) ? reloads : []) {
      await tellPartner(deps, tx, link, load.purchaseId, { type: 'reload', amount: load.amountCents })
    }
    await scheduleReloadReport(deps, tx)
  })
}
