import type { Staff } from '#model/staff'
import { MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import type { Result } from '#platform/result'
import { checkQuota, consumeRateLimit, limit, type Throttled } from '#platform/throttle'

/** By store too, so that one store's faulty scanner doesn't stop a chain whose tills share a key. */
const unknownNumbers = limit('till-unknown-card', 60, 5 * MINUTE)

/** A card's number alone pays at a till, so staff may not try numbers until one works. */
export async function limitGuesses<Value, Failure extends { code: string }>(
  deps: Deps,
  { staff, storeNumber }: { staff: Staff; storeNumber: string },
  scan: () => Promise<Result<Value, Failure>>,
): Promise<Result<Value, Failure | Throttled>> {
  const quota = unknownNumbers(staff.id, storeNumber)
  const allowed = await checkQuota(deps, quota)
  if (!allowed.ok) return allowed
  const outcome = await scan()
  if (!outcome.ok && outcome.error.code === 'CARD_NOT_FOUND') await consumeRateLimit(deps, [quota])
  return outcome
}
