import { and, eq, gt, isNull } from 'drizzle-orm'
import { HOTEL } from '#model/partners'
import type { HistoryEntry } from '#modules/identity'
import { DAY } from '#platform/clock'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { DELETED_MEMBER, tellPartner } from './events.js'
import { listLinks } from './links.js'
import { partnerEvents, partnerPurchases, partnerStays, partnerTransfers } from './tables.js'

export async function exportPartners(reader: Reader, memberId: string): Promise<object> {
  return {
    links: await listLinks(reader, memberId),
    stays: await reader.select().from(partnerStays).where(eq(partnerStays.memberId, memberId)),
    purchases: await reader.select().from(partnerPurchases).where(eq(partnerPurchases.memberId, memberId)),
    transfers: await reader.select().from(partnerTransfers).where(eq(partnerTransfers.memberId, memberId)),
    eventsSent: await reader.select().from(partnerEvents).where(eq(partnerEvents.memberId, memberId)),
  }
}

/** The hotel's bonuses that have a limit for each member: a year's Stars for stays, and a partner week's points. */
export async function listPartnerBenefits(deps: Deps, reader: Reader, memberId: string): Promise<HistoryEntry[]> {
  const { program, bonusMilliStars, paidAt } = partnerPurchases
  const isRecent = gt(paidAt, deps.clock.now() - 366 * DAY)
  const stays = await reader
    .select({ milliStars: bonusMilliStars, at: paidAt })
    .from(partnerPurchases)
    .where(and(eq(partnerPurchases.memberId, memberId), eq(program, HOTEL), gt(bonusMilliStars, 0), isRecent))
  const told = await reader
    .select()
    .from(partnerEvents)
    .where(and(eq(partnerEvents.memberId, memberId), eq(partnerEvents.program, HOTEL)))
  return [
    ...stays.map((stay): HistoryEntry => ({ ...stay, kind: 'stay-bonus', subject: '' })),
    ...told.flatMap(({ event, createdAt: at }): HistoryEntry[] =>
      event.type === 'points' ? [{ kind: 'partner-week', subject: event.week, milliStars: 0, at }] : [],
    ),
  ]
}

/** Each partner hears of the unlinking. What it has yet to be told, such as cash back, is erased once it has been. */
export async function unlinkPartners(deps: Deps, tx: Tx, memberId: string): Promise<void> {
  for (const link of await listLinks(tx, memberId)) {
    await tellPartner(deps, tx, link, String(link.linkedAt), { type: 'unlinked' })
  }
  await tx
    .update(partnerEvents)
    .set({ memberId: DELETED_MEMBER })
    .where(and(eq(partnerEvents.memberId, memberId), isNull(partnerEvents.deliveredAt)))
}
