import { and, eq, inArray, or } from 'drizzle-orm'
import { sum } from '#model/money'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { drawOwnLotFirst, type Lot, openBook, writeEntry } from './book.js'
import { grantStars } from './grant-stars.js'
import { starHolds, starLots } from './tables.js'

/** A sale of which disputed money earned `share` parts in `of`, counting only what hasn't been refunded. */
export interface DisputedSale {
  orderId: string
  share: number
  of: number
  /** Grants that came with other sales too, and that this one was needed for. */
  grantIds: string[]
}

type Hold = typeof starHolds.$inferSelect

const holdsWhere = (reader: Reader, column: 'causeId' | 'lotId', id: string): Promise<Hold[]> =>
  reader.select().from(starHolds).where(eq(starHolds[column], id))

const sumMilliStars = (holds: Hold[]): number => sum(holds.map((hold) => hold.milliStars))

export const withheldMilliStars = async (reader: Reader, causeId: string): Promise<number> =>
  sumMilliStars(await holdsWhere(reader, 'causeId', causeId))

export async function milliStarsWithheldFrom(reader: Reader, memberId: string): Promise<number> {
  const ownLots = reader.select({ id: starLots.id }).from(starLots).where(eq(starLots.memberId, memberId))
  return sumMilliStars(await reader.select().from(starHolds).where(inArray(starHolds.lotId, ownLots)))
}

/** Withholds what the disputed part of these sales earned, and restores whatever else `causeId` had withheld. */
export async function withholdStars(deps: Deps, tx: Tx, causeId: string, sales: DisputedSale[]): Promise<void> {
  const wanted = new Map((await holdsWhere(tx, 'causeId', causeId)).map(({ lotId }) => [lotId, 0]))
  for (const { orderId, share, of, grantIds } of sales) {
    const lots = await tx
      .select()
      .from(starLots)
      .where(or(eq(starLots.orderId, orderId), inArray(starLots.id, grantIds)))
    for (const { id, milliStars, reclaimedMilli } of lots) {
      const isWhole = grantIds.includes(id) || share >= of
      wanted.set(id, isWhole ? milliStars : Math.floor(((milliStars - reclaimedMilli) * share) / of))
    }
  }
  for (const [lotId, milliStars] of wanted) await setHold(deps, tx, { causeId, lotId, milliStars })
}

/** What has been spent becomes a debt. Stars that come back start a new life, since they couldn't be used meanwhile. */
async function setHold(deps: Deps, tx: Tx, wanted: Hold): Promise<void> {
  const findLot = () => tx.select().from(starLots).where(eq(starLots.id, wanted.lotId)).get()
  const seen = await findLot()
  const book = seen && (await openBook(deps, tx, seen.memberId))
  const lot = await findLot()
  if (!book || !lot) return

  const holds = await holdsWhere(tx, 'lotId', lot.id)
  const heldMilli = sumMilliStars(holds.filter(({ causeId }) => causeId === wanted.causeId))
  const roomMilli = lot.milliStars - lot.reclaimedMilli - lot.lapsedMilli - sumMilliStars(holds)
  const moreMilli = Math.min(wanted.milliStars - heldMilli, Math.max(0, roomMilli))
  if (moreMilli === 0) return
  await saveHold(tx, { ...wanted, milliStars: heldMilli + moreMilli })

  const entry = { id: newId('dispute'), reason: '' }
  if (moreMilli < 0)
    return grantStars(deps, tx, { ...entry, memberId: lot.memberId, kind: 'restored', milliStars: -moreMilli })
  const draws = await drawOwnLotFirst(book, lot, moreMilli)
  await writeEntry(book, { ...entry, kind: 'withheld', milliStars: -moreMilli, orderId: lot.orderId, draws })
}

/** A refund makes withheld Stars go for good, so that none is taken twice. Returns how many of `milliStars` were. */
export async function forfeitWithheld(tx: Tx, { id }: Lot, milliStars: number): Promise<number> {
  let leftMilli = milliStars
  for (const hold of await holdsWhere(tx, 'lotId', id)) {
    const forfeited = Math.min(leftMilli, hold.milliStars)
    await saveHold(tx, { ...hold, milliStars: hold.milliStars - forfeited })
    leftMilli -= forfeited
  }
  return milliStars - leftMilli
}

async function saveHold(tx: Tx, hold: Hold): Promise<void> {
  await tx.delete(starHolds).where(and(eq(starHolds.causeId, hold.causeId), eq(starHolds.lotId, hold.lotId)))
  if (hold.milliStars > 0) await tx.insert(starHolds).values(hold)
}
