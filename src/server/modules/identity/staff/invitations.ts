import { and, eq, gt, type SQL } from 'drizzle-orm'
import { z } from 'zod'
import type { Staff } from '#model/staff'
import { DAY } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newToken, sha256 } from '#platform/ids'
import { enqueue, jobType } from '#platform/jobs/queue'
import { endSessions, toStaff } from './staff.js'
import { staff } from './tables.js'

export const INVITATION_DAYS = 3

export const sendInvitationJob = jobType('staff.invitation', z.object({ email: z.string(), sealedPath: z.string() }))

/** Also how an account is reset: its password, authenticator and sessions go at once. Returns the link's path. */
export async function issueInvitation(deps: Deps, tx: Tx, { id, email }: Pick<Staff, 'id' | 'email'>): Promise<string> {
  const token = newToken()
  const path = `/admin/invitation/${token}`
  await tx
    .update(staff)
    .set({
      invitationHash: sha256(token),
      invitationExpiresAt: Date.now() + INVITATION_DAYS * DAY,
      passwordHash: null,
      sealedTotpSecret: null,
      lastTotpStep: null,
      ...endSessions,
    })
    .where(eq(staff.id, id))
  await enqueue(deps, tx, sendInvitationJob, { email, sealedPath: deps.secrets.seal(path) })
  return path
}

export function isLiveInvitation(token: string): SQL | undefined {
  return and(eq(staff.invitationHash, sha256(token)), gt(staff.invitationExpiresAt, Date.now()))
}

export async function findInvited(deps: Deps, token: string): Promise<Staff | undefined> {
  const row = await deps.db.read.select().from(staff).where(isLiveInvitation(token)).get()
  return row && toStaff(row)
}
