import { eq } from 'drizzle-orm'
import { members } from '#modules/identity/accounts/tables'
import { credit, debit } from '#modules/payments'
import { readSettings } from '#modules/settings'
import { HOUR } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { checkLimits, type LimitFailure } from './limits.js'
import { notifyOwner } from './notify-owner.js'
import { type CardFailure, lockCards, ownCard } from './own-cards.js'
import { cardAccount, postToCards } from './post-to-cards.js'
import { cardTransfers } from './tables.js'

interface Transfer {
  requestId: string
  fromCardId: string
  toCardId: string
  amountCents: number
}

export type Paused = { code: 'TRANSFERS_PAUSED'; hours: number }
type TransferFailure =
  | CardFailure
  | LimitFailure
  | Paused
  | { code: 'TRANSFER_EXCEEDS_BALANCE' | 'CURRENCY_MISMATCH' | 'INVALID_TRANSFER' | 'REQUEST_CONFLICT' }

/** Between a member's own cards. It never sets off an auto reload, which would let a thief drain the bank card too. */
export function transferBalance(
  deps: Deps,
  memberId: string,
  { requestId, ...wanted }: Transfer,
): Promise<Result<{ isRepeat: boolean }, TransferFailure>> {
  const { fromCardId, toCardId, amountCents } = wanted
  const id = `tra_${sha256(`${memberId} ${requestId}`)}`

  return deps.db.tx(async (tx): Promise<Result<{ isRepeat: boolean }, TransferFailure>> => {
    await lockCards(tx, memberId)
    const done = await tx.select().from(cardTransfers).where(eq(cardTransfers.id, id)).get()
    if (done) {
      const isSame = done.fromCardId === fromCardId && done.toCardId === toCardId && done.amountCents === amountCents
      return isSame ? ok({ isRepeat: true }) : fail({ code: 'REQUEST_CONFLICT' })
    }

    const from = await ownCard(tx, memberId, fromCardId)
    if (!from.ok) return from
    const to = await ownCard(tx, memberId, toCardId)
    if (!to.ok) return to
    if (fromCardId === toCardId || amountCents <= 0) return fail({ code: 'INVALID_TRANSFER' })

    const { currency, balanceCents } = from.value
    if (currency !== to.value.currency) return fail({ code: 'CURRENCY_MISMATCH' })
    if (balanceCents < amountCents) return fail({ code: 'TRANSFER_EXCEEDS_BALANCE' })
    const paused = await findTransferPause(deps, tx, memberId)
    if (paused) return fail(paused)
    const fits = await checkLimits(deps, tx, to.value, amountCents)
    if (!fits.ok) return fits

    const now = deps.clock.now()
    await tx.insert(cardTransfers).values({ ...wanted, id, memberId, createdAt: now })
    await postToCards(tx, { id: `transfer:${id}`, kind: 'transfer', subjectId: id, currency, postedAt: now }, [
      debit(cardAccount(fromCardId), amountCents),
      credit(cardAccount(toCardId), amountCents),
    ])
    await notifyOwner(deps, tx, 'transferred', to.value, amountCents)
    return ok({ isRepeat: false })
  })
}

/** Whoever has just taken over an account must wait, while its owner reads the email that says so. */
export async function findTransferPause(deps: Deps, tx: Tx, memberId: string): Promise<Paused | undefined> {
  const { transferPauseHours: hours } = await readSettings(deps, tx)
  const [member] = await tx
    .select({ changedAt: members.credentialsChangedAt })
    .from(members)
    .where(eq(members.id, memberId))
  const isPaused = member?.changedAt && deps.clock.now() < member.changedAt + hours * HOUR
  return isPaused ? { code: 'TRANSFERS_PAUSED', hours } : undefined
}
