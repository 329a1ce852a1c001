import { rewardTiers, spendStars } from '#modules/loyalty'
import { readSettings } from '#modules/settings'
import { extractDigits, recordCardOperation } from '#modules/stored-value'
import type { Deps } from '#platform/deps'
import { fail, ok } from '#platform/result'
import { lockScanned, type ScanFailure } from './scan.js'
import { type TillRequest, type Transacted, transact } from './transact.js'

type Redemption = TillRequest & { cardNumber: string; rewardCode: string }
type RedeemFailure = ScanFailure | { code: 'CARD_HAS_NO_MEMBER' | 'UNKNOWN_REWARD' | 'NOT_ENOUGH_STARS' }

export const buildSpendId = (transactionId: string): string => `redeemed:${transactionId}`

/** Spends the Stars. The store's own register takes the item off the bill. */
export function redeemReward(deps: Deps, redemption: Redemption): Transacted<RedeemFailure> {
  const { cardNumber, rewardCode } = redemption
  const asked = [extractDigits(cardNumber), rewardCode]

  return transact<RedeemFailure>(deps, redemption, { kind: 'redemption', asked }, async (tx, store) => {
    const scanned = await lockScanned(tx, store, cardNumber, [])
    if (!scanned.ok) return scanned
    const card = scanned.value
    const { memberId } = card
    if (!memberId) return fail({ code: 'CARD_HAS_NO_MEMBER' })
    const tier = rewardTiers(await readSettings(deps, tx)).find(({ code }) => code === rewardCode)
    if (!tier) return fail({ code: 'UNKNOWN_REWARD' })

    return ok({
      card,
      async record(cause) {
        const { stars, title } = tier
        await recordCardOperation(deps, tx, card, { ...cause, kind: 'redemption', amountCents: 0, rewardTitle: title })
        return spendStars(deps, tx, { id: buildSpendId(cause.id), memberId, stars, reason: title, orderId: cause.id })
      },
    })
  })
}
