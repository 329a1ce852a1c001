import { and, eq } from 'drizzle-orm'
import { z } from 'zod'
import { isUntouched } from '#model/gift'
import { DAY } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { isEmail, normalizeEmail } from '#platform/email-address'
import { sha256 } from '#platform/ids'
import { enqueue, jobType } from '#platform/jobs/queue'
import { fail, ok, type Result } from '#platform/result'
import { consumeRateLimit, limit, type Throttled } from '#platform/throttle'
import { lockCard, renumberCard } from '../cards/unowned-cards.js'
import { readGifts } from './find-orders.js'
import { type GiftRow, lockGift, updateGift } from './lock-gift.js'
import { gifts } from './tables.js'
import { signClaimToken } from './tokens.js'

/** One gift must not be a way to send mail to anyone, any number of times. */
const emailsByGift = limit('gift-email', 5, DAY)

const mailing = z.object({ giftId: z.string(), mailing: z.int() })
export type Mailing = z.output<typeof mailing>

export const giftEmailJob = jobType('gifts.email', mailing)
export const giftReceiptJob = jobType('gifts.receipt', z.object({ orderId: z.string() }))
export const giftRefundJob = jobType('gifts.refund', z.object({ orderId: z.string(), giftId: z.string() }))

export type ResendFailure = Throttled | { code: 'GIFT_NOT_FOUND' | 'GIFT_IN_USE' | 'GIFT_RECIPIENT_INVALID' }

export function queueGiftEmail(deps: Deps, tx: Tx, { id, mailing, deliverAt }: GiftRow): Promise<void> {
  return enqueue(deps, tx, giftEmailJob, { giftId: id, mailing }, { runAt: deliverAt ?? 0 })
}

const isWanted = ({ giftId, mailing }: Mailing) =>
  and(eq(gifts.id, giftId), eq(gifts.mailing, mailing), eq(gifts.mailStatus, 'sending'))

/** The gift, unless this email has gone already, a later one was asked for, or there is nothing left to give. */
export async function giftToMail(deps: Deps, which: Mailing): Promise<GiftRow | undefined> {
  const gift = await deps.db.read.select().from(gifts).where(isWanted(which)).get()
  return gift?.voidReason ? undefined : gift
}

export async function recordMailing(deps: Deps, which: Mailing, mailStatus: 'sent' | 'bounced'): Promise<void> {
  await deps.db.tx((tx) => tx.update(gifts).set({ mailStatus }).where(isWanted(which)))
}

/** Sends the same link again, or now rather than on its date. */
export function resendGift(deps: Deps, giftId: string): Promise<Result<undefined, ResendFailure>> {
  return mailAgain(deps, giftId, async () => ({ deliverAt: null }))
}

/** Whoever got the first email may have seen the card, so its number and code end with the link. */
export async function redirectGift(
  deps: Deps,
  giftId: string,
  typed: string,
): Promise<Result<undefined, ResendFailure>> {
  const recipientEmail = normalizeEmail(typed)
  if (!isEmail(recipientEmail)) return fail({ code: 'GIFT_RECIPIENT_INVALID' })

  return mailAgain(deps, giftId, async (tx, { id, cardId, linkVersion: ended }) => {
    await renumberCard(deps, tx, cardId)
    const linkVersion = ended + 1
    const tokenHash = sha256(signClaimToken(deps, { id, linkVersion }))
    return { recipientEmail, deliveryMethod: 'email', linkVersion, tokenHash }
  })
}

async function mailAgain(
  deps: Deps,
  giftId: string,
  prepare: (tx: Tx, gift: GiftRow & { cardId: string }) => Promise<Partial<GiftRow>>,
): Promise<Result<undefined, ResendFailure>> {
  const allowed = await consumeRateLimit(deps, [emailsByGift(giftId)])
  if (!allowed.ok) return allowed

  return deps.db.tx(async (tx): Promise<Result<undefined, ResendFailure>> => {
    const gift = await lockGift(tx, eq(gifts.id, giftId))
    if (!gift) return fail({ code: 'GIFT_NOT_FOUND' })
    await lockCard(tx, gift.cardId)
    if (!(await readGifts(deps, tx, eq(gifts.id, giftId))).every(({ gift }) => isUntouched(gift)))
      return fail({ code: 'GIFT_IN_USE' })

    const change = { ...(await prepare(tx, gift)), mailing: gift.mailing + 1, mailStatus: 'sending' as const }
    const changed = { ...gift, ...change }
    if (changed.deliveryMethod !== 'email') return fail({ code: 'GIFT_RECIPIENT_INVALID' })
    await updateGift(tx, giftId, change)
    await queueGiftEmail(deps, tx, changed)
    return ok()
  })
}
