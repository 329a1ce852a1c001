import { randomInt } from 'node:crypto'
import { and, eq, gt, lt, type SQL, sql } from 'drizzle-orm'
import { DAY, MINUTE } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, type Result } from '#platform/result'
import { limit, type Throttled, throttled } from '#platform/throttle'
import { type Account, lockMember } from '../accounts/members.js'
import { memberCodes } from './tables.js'

export const CODE_LIFETIME_MS = 10 * MINUTE
const MAX_TRIES = 5

const inBursts = limit('code-burst', 10, 15 * MINUTE)
const inADay = limit('code-day', 30, DAY)

/** A member has at most one live code for each purpose. */
export type CodeSlot = Pick<typeof memberCodes.$inferSelect, 'memberId' | 'purpose'>
export type InvalidCode = { code: 'INVALID_CODE' }

export async function issueCode(deps: Deps, tx: Tx, slot: CodeSlot, sentTo: string): Promise<string> {
  const code = String(randomInt(1_000_000)).padStart(6, '0')
  const fresh = {
    sentTo,
    codeHash: hashCode(deps, slot, code),
    tries: 0,
    expiresAt: deps.clock.now() + CODE_LIFETIME_MS,
  }
  await tx
    .insert(memberCodes)
    .values({ ...slot, ...fresh })
    .onConflictDoUpdate({ target: [memberCodes.memberId, memberCodes.purpose], set: fresh })
  return code
}

/** Where the code that is awaited went, if one is. */
export async function awaitedCode(deps: Deps, slot: CodeSlot): Promise<string | undefined> {
  return (await deps.db.read.select().from(memberCodes).where(unexpired(deps, slot)).get())?.sentTo
}

/** Wrong guesses count against the member, whatever the kind of code, so asking for a new one resets nothing. */
export function guessing<T, Failure extends { code: string }>(
  deps: Deps,
  memberId: string,
  guess: () => Promise<Result<T, Failure>>,
): Promise<Result<T, Failure | Throttled>> {
  return throttled(deps, [inBursts(memberId), inADay(memberId)], guess)
}

/** If the code is right, uses it up in the same transaction as `work`. Call it inside `guessing`. */
export async function redeemCode<T, Failure extends { code: string } = never>(
  deps: Deps,
  slot: CodeSlot,
  code: string,
  work: (tx: Tx, account: Account, sentTo: string) => Promise<Result<T, Failure>>,
): Promise<Result<T, Failure | InvalidCode>> {
  // A transaction of its own, since a failure rolls its transaction back and the try must count.
  const [tried] = await deps.db.tx((tx) =>
    tx
      .update(memberCodes)
      .set({ tries: sql`${memberCodes.tries} + 1` })
      .where(and(unexpired(deps, slot), lt(memberCodes.tries, MAX_TRIES)))
      .returning(),
  )
  if (tried?.codeHash !== hashCode(deps, slot, code.replace(/\s/g, ''))) return fail({ code: 'INVALID_CODE' })

  return deps.db.tx(async (tx) => {
    const account = await lockMember(tx, slot.memberId)
    const [used] = await tx
      .delete(memberCodes)
      .where(and(unexpired(deps, slot), eq(memberCodes.codeHash, tried.codeHash)))
      .returning()
    return used ? work(tx, account, used.sentTo) : fail({ code: 'INVALID_CODE' })
  })
}

export async function voidCodes(tx: Tx, memberId: string): Promise<void> {
  await tx.delete(memberCodes).where(eq(memberCodes.memberId, memberId))
}

function unexpired(deps: Deps, { memberId, purpose }: CodeSlot): SQL | undefined {
  const isInSlot = and(eq(memberCodes.memberId, memberId), eq(memberCodes.purpose, purpose))
  return and(isInSlot, gt(memberCodes.expiresAt, deps.clock.now()))
}

/** Keyed, since a plain hash of six digits is reversed in a moment. */
function hashCode(deps: Deps, { memberId, purpose }: CodeSlot, code: string): string {
  return deps.secrets.sign('member-code', `${memberId} ${purpose} ${code}`)
}
