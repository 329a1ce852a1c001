import { z } from 'zod'
import type { AccountEmail, SecurityChange } from '#model/account'
import type { Member } from '#model/member'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { enqueue, jobType } from '#platform/jobs/queue'

/** Sealed, since an email may carry a token or a code, and a job that fails stays in its table. */
export const accountEmailJob = jobType('accounts.send-letter', z.object({ sealed: z.string() }))

/** A member, and which of their addresses to write to. */
export type Addressee = Pick<Member, 'id' | 'email'>

export function queueAccountEmail(deps: Deps, tx: Tx, { id, email }: Addressee, letter: AccountEmail): Promise<void> {
  return enqueue(deps, tx, accountEmailJob, {
    sealed: deps.secrets.seal(JSON.stringify({ memberId: id, to: email, letter })),
  })
}

/** So that a member hears of it if the change wasn't theirs. */
export function announce(deps: Deps, tx: Tx, member: Addressee, change: SecurityChange): Promise<void> {
  return queueAccountEmail(deps, tx, member, { kind: 'security', change })
}
