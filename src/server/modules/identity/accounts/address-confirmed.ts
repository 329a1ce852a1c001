import { z } from 'zod'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { enqueue, jobType } from '#platform/jobs/queue'

/** For whatever waits on an address until somebody proves that it is theirs. */
export const addressConfirmedJob = jobType('accounts.address-confirmed', z.object({ memberId: z.string() }))

export function noteAddressConfirmed(deps: Deps, tx: Tx, memberId: string): Promise<void> {
  return enqueue(deps, tx, addressConfirmedJob, { memberId })
}
