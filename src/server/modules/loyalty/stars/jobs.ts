import { findMember } from '#modules/identity'
import { DAY } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { handle, type JobHandler } from '#platform/jobs/queue'
import { sendEmail } from '#server/send-email'
import { expiringStarsEmail } from '#views/loyalty/stars/emails'
import { expireStars, expireStarsJob, warnOfExpiryJob } from './expiry.js'
import { expiringStars, starBalance } from './read-stars.js'

export const starJobs: JobHandler[] = [handle(expireStarsJob, expireStars), handle(warnOfExpiryJob, warnOfExpiry)]

/** Says nothing if those Stars have been spent since. */
async function warnOfExpiry(deps: Deps, due: { memberId: string; expiresAt: number }): Promise<void> {
  const { read } = deps.db
  const member = await findMember(read, due.memberId)
  const dates = await expiringStars(deps, read, due.memberId)
  const expiring = dates.find(({ expiresAt }) => Math.abs(expiresAt - due.expiresAt) < DAY)
  if (!member || !expiring) return

  const balance = await starBalance(deps, read, member.id)
  await sendEmail(deps, member, (site) => expiringStarsEmail(site, expiring, balance))
}
