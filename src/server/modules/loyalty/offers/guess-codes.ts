import { isRewardCode } from '#model/stars'
import { HOUR } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { limit, type Throttled, throttled, toNetwork } from '#platform/throttle'
import { findOfferByCode, normalizeCode } from './offers.js'

const guessesByMember = limit('offer-code', 20, HOUR)
const guessesByNetwork = limit('offer-code-network', 100, HOUR)

export interface CodeAttempt {
  memberId: string | null
  ip: string
}

/** Call it before answering anything about typed codes. Each unknown one counts against whoever typed it. */
export async function allowCodes(
  deps: Deps,
  { memberId, ip }: CodeAttempt,
  codes: string[],
): Promise<Result<undefined, Throttled>> {
  const quotas = [guessesByNetwork(toNetwork(ip)), ...(memberId ? [guessesByMember(memberId)] : [])]
  for (const code of codes.map(normalizeCode).filter((each) => !isRewardCode(each))) {
    const guess = await throttled(deps, quotas, async () =>
      (await findOfferByCode(deps.db.read, code)) ? ok() : fail({ code: 'OFFER_UNKNOWN' }),
    )
    if (!guess.ok && guess.error.code === 'TOO_MANY_ATTEMPTS') return fail(guess.error)
  }
  return ok()
}
