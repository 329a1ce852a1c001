import { disconnectApps } from '#modules/exchange'
import { setFrozen } from '#modules/identity'
import { lockCards, setAccountBlock } from '#modules/stored-value'
import type { Deps } from '#platform/deps'

/** Its cards go with it, since a barcode pays without anyone signing in. An intruder may have connected an app. */
export function freezeAccount(deps: Deps, memberId: string, isFrozen: boolean): Promise<void> {
  return deps.db.tx(async (tx) => {
    await lockCards(tx, memberId)
    await setFrozen(deps, tx, memberId, isFrozen)
    await setAccountBlock(tx, memberId, isFrozen)
    if (isFrozen) await disconnectApps(tx, memberId)
  })
}
