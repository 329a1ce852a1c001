import { and, eq, gt } from 'drizzle-orm'
import { MAX_ADDED_A_DAY, MAX_ADJUSTED } from '#model/support'
import { findMember, lockMember } from '#modules/identity'
import { staff } from '#modules/identity/staff/tables'
import { adjustStars } from '#modules/loyalty'
import { credit, debit } from '#modules/payments'
import { cardAccount, checkLimits, lockCard, postToCards } from '#modules/stored-value'
import { DAY } from '#platform/clock'
import { type Tx, total } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { lockKeys } from '#platform/throttle'
import { findCardFile } from './files.js'
import { adjustments } from './tables.js'

type Adjustment = typeof adjustments.$inferSelect
export type WantedAdjustment = Pick<Adjustment, 'subjectId' | 'amount' | 'reason' | 'staffId'> & { requestId: string }

type Failure =
  | { code: 'NOT_FOUND' | 'REQUEST_CONFLICT' | 'CARD_CLOSED' | 'ADJUSTMENT_OVERDRAWS' }
  | { code: 'ADJUSTMENT_OUT_OF_RANGE' | 'DAILY_ADJUSTMENT_LIMIT'; unit: Adjustment['unit'] }
  | { code: 'MAX_BALANCE_EXCEEDED' | 'DAILY_LOAD_LIMIT'; limitCents: number }
type Outcome = Result<undefined, Failure>

/** The chain's `goodwill` account pays for what is added, and gets what is taken. */
export function adjustBalance(deps: Deps, wanted: WantedAdjustment): Promise<Outcome> {
  const { subjectId: cardId, amount } = wanted
  return deps.db.tx(async (tx) => {
    if (!(await findCardFile(tx, cardId))) return fail({ code: 'NOT_FOUND' })
    const card = await lockCard(tx, cardId)

    return once(deps, tx, 'cents', wanted, async (id) => {
      if (card.status !== 'active' && card.status !== 'frozen') return fail({ code: 'CARD_CLOSED' })
      if (card.balanceCents + amount < 0) return fail({ code: 'ADJUSTMENT_OVERDRAWS' })
      const fits = amount > 0 ? await checkLimits(deps, tx, card, amount) : ok()
      if (!fits.ok) return fits

      const { currency } = card
      await postToCards(
        tx,
        { id: `adjustment:${id}`, kind: 'adjustment', subjectId: id, currency, postedAt: deps.clock.now() },
        [debit('goodwill', amount), credit(cardAccount(cardId), amount)],
      )
      return ok()
    })
  })
}

/** The member reads the reason on their statement. */
export function adjustMemberStars(deps: Deps, wanted: WantedAdjustment): Promise<Outcome> {
  const { subjectId: memberId, amount: stars, reason } = wanted
  return deps.db.tx(async (tx) => {
    if (!(await findMember(tx, memberId))) return fail({ code: 'NOT_FOUND' })
    await lockMember(tx, memberId)

    return once(deps, tx, 'stars', wanted, async (id) => {
      const adjusted = await adjustStars(deps, tx, { id: `adjustment:${id}`, memberId, stars, reason })
      return adjusted.ok ? ok() : fail({ code: 'ADJUSTMENT_OVERDRAWS' })
    })
  })
}

/** Records the adjustment and makes it, unless this request already has. */
async function once(
  deps: Deps,
  tx: Tx,
  unit: Adjustment['unit'],
  { requestId, ...wanted }: WantedAdjustment,
  make: (id: string) => Promise<Outcome>,
): Promise<Outcome> {
  const { amount, subjectId } = wanted
  const isInRange = Number.isInteger(amount) && amount !== 0 && Math.abs(amount) <= MAX_ADJUSTED[unit]
  if (!isInRange) return fail({ code: 'ADJUSTMENT_OUT_OF_RANGE', unit })

  const id = `adj_${sha256(`${subjectId} ${requestId}`)}`
  const done = await tx.select().from(adjustments).where(eq(adjustments.id, id)).get()
  if (done) return done.amount === amount ? ok() : fail({ code: 'REQUEST_CONFLICT' })
  if (amount > 0 && amount > (await leftToAdd(deps, tx, unit, wanted.staffId)))
    return fail({ code: 'DAILY_ADJUSTMENT_LIMIT', unit })

  await tx.insert(adjustments).values({ ...wanted, id, unit, createdAt: deps.clock.now() })
  return make(id)
}

/** Otherwise the limit on one adjustment could be passed by making several. */
async function leftToAdd({ clock, secrets }: Deps, tx: Tx, unit: Adjustment['unit'], staffId: string): Promise<number> {
  const author = await tx.select({ role: staff.role }).from(staff).where(eq(staff.id, staffId)).get()
  if (author?.role === 'owner') return Infinity

  await lockKeys(tx, [secrets.sign('adjustments', staffId)])
  const { amount, createdAt } = adjustments
  const isTheirs = and(eq(adjustments.staffId, staffId), eq(adjustments.unit, unit))
  const added = await tx
    .select({ amount: total(amount) })
    .from(adjustments)
    .where(and(isTheirs, gt(amount, 0), gt(createdAt, clock.now() - DAY)))
    .get()
  return MAX_ADDED_A_DAY[unit] - (added?.amount ?? 0)
}
