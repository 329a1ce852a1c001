import { MILLI } from '#model/stars'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { ok, type Result } from '#platform/result'
import { grantStars } from './grant-stars.js'
import { spendStars } from './spend-stars.js'

interface Adjustment {
  /** Names its cause. A repeat changes nothing. */
  id: string
  memberId: string
  /** Whole, and negative to take Stars away. */
  stars: number
  /** The member reads it on their statement. */
  reason: string
}

/** A correction by staff. It can't take more than the member has. */
export async function adjustStars(
  deps: Deps,
  tx: Tx,
  { stars, ...adjustment }: Adjustment,
): Promise<Result<undefined, { code: 'NOT_ENOUGH_STARS' }>> {
  if (stars < 0) return spendStars(deps, tx, { ...adjustment, kind: 'adjusted', stars: -stars })
  await grantStars(deps, tx, { ...adjustment, kind: 'adjusted', milliStars: stars * MILLI })
  return ok()
}
