import { z } from 'zod'
import type { Member } from '#model/member'
import { HOUR } from '#platform/clock'
import { lostToDuplicate } from '#platform/database/duplicate'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { normalizeEmail } from '#platform/email-address'
import { enqueue, jobType } from '#platform/jobs/queue'
import { fail, ok, type Result } from '#platform/result'
import { consumeRateLimit, limit, type Throttled } from '#platform/throttle'
import { guessing, type InvalidCode, issueCode, redeemCode } from '../second-step/codes.js'
import { queueAccountEmail } from './account-emails.js'
import { type Account, findMember, findMemberByEmail, updateMember } from './members.js'
import { endSessions } from './sessions.js'
import { emailLink, findTokenHolder, voidTokens } from './tokens.js'

/** For whatever waits on an address until somebody proves that it is theirs. */
export const addressConfirmedJob = jobType('accounts.address-confirmed', z.object({ memberId: z.string() }))

const byMember = limit('address-member', 5, HOUR)
const byAddress = limit('address-recipient', 5, HOUR)

type Unavailable = { code: 'EMAIL_UNAVAILABLE' }

export async function resendConfirmation(deps: Deps, { id, email }: Member): Promise<Result<undefined, Throttled>> {
  const allowed = await consumeRateLimit(deps, [byMember(id), byAddress(email)])
  if (allowed.ok) await deps.db.tx((tx) => emailLink(deps, tx, { id, email }, 'confirm-email'))
  return allowed
}

/** Whose address the link would confirm. */
export async function memberToConfirm(deps: Deps, token: string): Promise<Member | undefined> {
  const memberId = await findTokenHolder(deps, deps.db.read, token, 'confirm-email')
  return memberId ? findMember(deps.db.read, memberId) : undefined
}

/** Any other session may be that of a stranger who joined with the address, so only the one that confirms is kept. */
export function confirmEmail(
  deps: Deps,
  token: string,
  sessionId?: string,
): Promise<Result<undefined, { code: 'LINK_EXPIRED' }>> {
  return deps.db.tx(async (tx) => {
    const memberId = await findTokenHolder(deps, tx, token, 'confirm-email')
    if (!memberId) return fail({ code: 'LINK_EXPIRED' })
    await updateMember(tx, memberId, { emailConfirmed: true })
    await endSessions(tx, memberId, { except: sessionId })
    await voidTokens(tx, memberId, 'confirm-email')
    await enqueue(deps, tx, addressConfirmedJob, { memberId })
    return ok()
  })
}

/** Nothing changes until the code that goes to the new address comes back. */
export async function proposeEmail(
  deps: Deps,
  memberId: string,
  typed: string,
): Promise<Result<undefined, Unavailable | Throttled>> {
  const email = normalizeEmail(typed)
  const allowed = await consumeRateLimit(deps, [byMember(memberId), byAddress(email)])
  if (!allowed.ok) return allowed
  return deps.db.tx(async (tx) => {
    if (await findMemberByEmail(tx, email)) return fail({ code: 'EMAIL_UNAVAILABLE' })
    const code = await issueCode(deps, tx, { memberId, purpose: 'new-email' }, email)
    await queueAccountEmail(deps, tx, { id: memberId, email }, { kind: 'email-code', code })
    return ok()
  })
}

/** Returns the new address. Links that went to the old one stop working. `onChanged` gets the account as it was. */
export function changeEmail(
  deps: Deps,
  memberId: string,
  code: string,
  onChanged: (tx: Tx, before: Account) => Promise<void>,
): Promise<Result<string, InvalidCode | Unavailable | Throttled>> {
  return guessing(deps, memberId, () =>
    redeemCode<string, Unavailable>(deps, { memberId, purpose: 'new-email' }, code, async (tx, account, email) => {
      if (await findMemberByEmail(tx, email)) return fail({ code: 'EMAIL_UNAVAILABLE' })
      await updateMember(tx, memberId, { email, emailConfirmed: true, credentialsChangedAt: deps.clock.now() })
      await onChanged(tx, account)
      await voidTokens(tx, memberId)
      await enqueue(deps, tx, addressConfirmedJob, { memberId })
      await queueAccountEmail(deps, tx, account, { kind: 'email-changed', newEmail: email })
      return ok(email)
    }).catch((error) => {
      if (!lostToDuplicate(error)) throw error
      return fail({ code: 'EMAIL_UNAVAILABLE' })
    }),
  )
}
