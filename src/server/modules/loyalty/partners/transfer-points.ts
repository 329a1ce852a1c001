import { and, eq, gte } from 'drizzle-orm'
import { HOTEL } from '#model/partners'
import { MILLI } from '#model/stars'
import { lockMember } from '#modules/identity'
import { readSettings } from '#modules/settings'
import { DAY } from '#platform/clock'
import { total } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { grantStars } from '../stars/grant-stars.js'
import { findLinkBySubject } from './links.js'
import { partnerTransfers } from './tables.js'

type TransferFailure =
  | { code: 'PARTNER_NOT_LINKED' | 'REQUEST_CONFLICT' }
  | { code: 'TRANSFER_TOO_SMALL' | 'TRANSFER_INCREMENT' | 'TRANSFER_DAILY_LIMIT'; points: number }

/** Turns hotel points into Stars, for good. A repeat of `id` gives the first answer. */
export function transferPoints(
  deps: Deps,
  { id, subject, points }: { id: string; subject: string; points: number },
): Promise<Result<{ stars: number }, TransferFailure>> {
  return deps.db.tx(async (tx) => {
    const link = await findLinkBySubject(tx, HOTEL, subject)
    if (!link) return fail({ code: 'PARTNER_NOT_LINKED' })
    const { memberId } = link
    await lockMember(tx, memberId)

    const earlier = await tx.select().from(partnerTransfers).where(eq(partnerTransfers.id, id)).get()
    if (earlier) {
      const isSame = earlier.memberId === memberId && earlier.points === points
      return isSame ? ok({ stars: earlier.stars }) : fail({ code: 'REQUEST_CONFLICT' })
    }

    const settings = await readSettings(deps, tx)
    const { transferLeastPoints: min, transferDailyPoints: max, transferPointsPerStar: step } = settings
    if (points < min) return fail({ code: 'TRANSFER_TOO_SMALL', points: min })
    if (points % step !== 0) return fail({ code: 'TRANSFER_INCREMENT', points: step })

    const now = deps.clock.now()
    const today = await tx
      .select({ points: total(partnerTransfers.points) })
      .from(partnerTransfers)
      .where(and(eq(partnerTransfers.memberId, memberId), gte(partnerTransfers.createdAt, now - (now % DAY))))
      .get()
    if ((today?.points ?? 0) + points > max) return fail({ code: 'TRANSFER_DAILY_LIMIT', points: max })

    const stars = points / step
    const transfer = { id, memberId, points, stars, createdAt: now }
    // Another member's lock doesn't hold back the same id.
    const [added] = await tx.insert(partnerTransfers).values(transfer).onConflictDoNothing().returning()
    if (!added) return fail({ code: 'REQUEST_CONFLICT' })
    await grantStars(deps, tx, { id: `partner-transfer:${id}`, memberId, milliStars: stars * MILLI, reason: 'partner' })
    return ok({ stars })
  })
}
