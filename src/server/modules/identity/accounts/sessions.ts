import { and, desc, eq, gt, isNotNull, isNull, ne } from 'drizzle-orm'
import type { Member } from '#model/member'
import { DAY, HOUR, MINUTE } from '#platform/clock'
import type { Reader, Tx } from '#platform/database/index'
import { type Given, preparedRow } from '#platform/database/prepared'
import type { Deps } from '#platform/deps'
import { newId, sha256 } from '#platform/ids'
import { isLiveSession, SESSION_LIFETIME_MS } from '#platform/session-store'
import { sessions } from '#platform/tables'
import { memberColumns } from './members.js'
import { memberSessions, members } from './tables.js'

const RECENT_MS = 10 * MINUTE
const SECOND_STEP_MS = 10 * MINUTE
/** Without "keep me signed in", a session ends after this long unused, and after a day in any case. */
const IDLE_MS = HOUR
/** Noting every request would make every read a write. */
const SEEN_EVERY_MS = 5 * MINUTE

type SessionRow = typeof memberSessions.$inferSelect
export type MemberSession = SessionRow & { member: Member }

export interface NewSession {
  memberId: string
  userAgent: string
  isRemembered: boolean
  owesSecondStep: boolean
}

export async function openSession(deps: Deps, { owesSecondStep, ...session }: NewSession): Promise<SessionRow> {
  const now = Date.now()
  const lifetimeMs = owesSecondStep ? SECOND_STEP_MS : session.isRemembered ? SESSION_LIFETIME_MS : DAY
  const times = { startedAt: now, lastSeenAt: now, provedAt: owesSecondStep ? null : now, expiresAt: now + lifetimeMs }
  const row = { id: newId('ses'), ...session, ...times }
  await deps.db.tx((tx) => tx.insert(memberSessions).values(row))
  return row
}

const isOpen = (now: Given<number> | number) => and(gt(memberSessions.expiresAt, now), isNull(members.frozenAt))

const selectBrowserSession = preparedRow((reader: Reader, idHash: Given<string>, now: Given<number>) =>
  reader
    .select({ data: sessions.data, session: memberSessions, member: memberColumns })
    .from(sessions)
    .leftJoin(memberSessions, eq(memberSessions.id, sessions.memberSessionId))
    .leftJoin(members, and(eq(members.id, memberSessions.memberId), isOpen(now)))
    .where(isLiveSession(idHash, now)),
)

/** What a browser's session holds, as JSON, and the member's session that it names, if that is still open. */
export async function readBrowserSession(
  deps: Deps,
  id: string,
): Promise<{ data?: string | null; memberSession: MemberSession | null }> {
  const { data, session, member } = (await selectBrowserSession(deps.db.read, sha256(id), Date.now())) ?? {}
  return { data, memberSession: session && member && !isIdle(session) ? { ...session, member } : null }
}

export async function markSeen(deps: Deps, { id, lastSeenAt }: MemberSession): Promise<void> {
  if (Date.now() - lastSeenAt > SEEN_EVERY_MS) await note(deps, id, { lastSeenAt: Date.now() })
}

/** Ask under the member's lock, before giving out what would outlast a session that is being ended. */
export async function isSessionOpen(tx: Tx, id: string): Promise<boolean> {
  const open = await tx
    .select({ id: memberSessions.id })
    .from(memberSessions)
    .innerJoin(members, eq(members.id, memberSessions.memberId))
    .where(and(eq(memberSessions.id, id), isOpen(Date.now())))
  return open.length > 0
}

export function isRecentlyProved({ provedAt }: MemberSession): boolean {
  return provedAt !== null && Date.now() - provedAt < RECENT_MS
}

export function markProved(deps: Deps, id: string): Promise<void> {
  return note(deps, id, { provedAt: Date.now() })
}

/** Most recently used first. */
export async function listSessions(deps: Deps, memberId: string): Promise<SessionRow[]> {
  const { expiresAt, provedAt, lastSeenAt } = memberSessions
  const open = await deps.db.read
    .select()
    .from(memberSessions)
    .where(and(eq(memberSessions.memberId, memberId), gt(expiresAt, Date.now()), isNotNull(provedAt)))
    .orderBy(desc(lastSeenAt))
    .limit(100)
  return open.filter((session) => !isIdle(session))
}

export async function endSession(deps: Deps, memberId: string, id: string): Promise<void> {
  await deps.db.tx((tx) =>
    tx.delete(memberSessions).where(and(eq(memberSessions.memberId, memberId), eq(memberSessions.id, id))),
  )
}

export function endOtherSessions(deps: Deps, { id, memberId }: MemberSession): Promise<void> {
  return deps.db.tx((tx) => endSessions(tx, memberId, { except: id }))
}

/** Half-finished sign-ins end too. */
export async function endSessions(tx: Tx, memberId: string, { except = '' } = {}): Promise<void> {
  await tx.delete(memberSessions).where(and(eq(memberSessions.memberId, memberId), ne(memberSessions.id, except)))
}

function isIdle({ isRemembered, lastSeenAt }: Pick<MemberSession, 'isRemembered' | 'lastSeenAt'>): boolean {
  return !isRemembered && Date.now() - lastSeenAt > IDLE_MS
}

async function note(deps: Deps, id: string, times: { lastSeenAt?: number; provedAt?: number }): Promise<void> {
  await deps.db.tx((tx) => tx.update(memberSessions).set(times).where(eq(memberSessions.id, id)))
}
