import { type Account, changeEmail, saveAddressHistory } from '#modules/identity'
import { inheritStarDebts, listLimitedUses, listPartnerBenefits } from '#modules/loyalty'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'

/** Whatever a member gets only so often stays with their address, so that a new account there doesn't get it afresh. */
export async function leaveAddress(deps: Deps, tx: Tx, account: Account): Promise<void> {
  const benefits = [...(await listLimitedUses(tx, account.id)), ...(await listPartnerBenefits(deps, tx, account.id))]
  await saveAddressHistory(deps, tx, account, benefits)
}

/** Moves an account to the address that `code` was sent to. */
export function changeAddress(deps: Deps, memberId: string, code: string): ReturnType<typeof changeEmail> {
  return changeEmail(deps, memberId, code, async (tx, before) => {
    await leaveAddress(deps, tx, before)
    await inheritStarDebts(deps, tx, memberId)
  })
}
