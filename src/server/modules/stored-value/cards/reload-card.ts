import assert from 'node:assert/strict'
import { reloadingPath } from '#model/card'
import type { Currency } from '#model/money'
import {
  drivePurchase,
  findLatestPurchase,
  findLivePurchase,
  listPayments,
  type PaymentFailure,
  savedSource,
} from '#modules/payments'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import type { LoadFailure } from './loads.js'
import { type CardFailure, lockCards, ownCard } from './own-cards.js'
import { beginReload, reloadPurchase } from './reload-purchase.js'

interface Reload {
  requestId: string
  cardId: string
  amountCents: number
  paymentInstrumentId: string
  ip: string
}

type ReloadFailure =
  CardFailure | LoadFailure | PaymentFailure | { code: 'PAYMENT_METHOD_NOT_FOUND' | 'REQUEST_CONFLICT' }

export type Reloading = Result<
  | { state: 'done'; amountCents: number; currency: Currency }
  | { state: 'requires_action'; url: string }
  | { state: 'pending' },
  ReloadFailure
>

const buildDedupeKey = (memberId: string, requestId: string): string => `reload_${sha256(`${memberId} ${requestId}`)}`

/** Adds money from a saved payment method. A repeat of the request joins the attempt that is under way or done. */
export async function reloadCard(deps: Deps, memberId: string, reload: Reload): Promise<Reloading> {
  const { requestId, cardId, amountCents, paymentInstrumentId, ip } = reload
  const source = await savedSource(deps, memberId, paymentInstrumentId)
  const key = buildDedupeKey(memberId, requestId)
  const fingerprint = sha256(JSON.stringify([cardId, amountCents, paymentInstrumentId]))

  const begun = await deps.db.tx(async (tx): Promise<Result<string, ReloadFailure>> => {
    await lockCards(tx, memberId)
    const live = await findLivePurchase(tx, key)
    if (live) return live.fingerprint === fingerprint ? ok(live.id) : fail({ code: 'REQUEST_CONFLICT' })

    const card = await ownCard(tx, memberId, cardId)
    if (!card.ok) return card
    if (!source.ok) return source
    const returnPath = reloadingPath(cardId, requestId)
    const attempt = { key, fingerprint, returnPath, source: source.value, caller: { memberId, ip } }
    return beginReload(deps, tx, card.value, { memberId, cardId, amountCents, isAutomatic: false }, attempt)
  })
  return begun.ok ? drive(deps, begun.value) : begun
}

/** Carries on after the bank's authentication, or while a provider is slow to answer. */
export async function resumeReload(deps: Deps, memberId: string, requestId: string): Promise<Reloading> {
  const key = buildDedupeKey(memberId, requestId)
  const purchase = (await findLivePurchase(deps.db.read, key)) ?? (await findLatestPurchase(deps.db.read, key))
  return purchase ? drive(deps, purchase.id) : fail({ code: 'CARD_NOT_FOUND' })
}

async function drive(deps: Deps, purchaseId: string): Promise<Reloading> {
  const outcome = await drivePurchase(deps, reloadPurchase, purchaseId)
  if (outcome.state === 'failed') return fail(outcome.failure)
  if (outcome.state !== 'done') return ok(outcome)
  const [payment] = await listPayments(deps.db.read, purchaseId)
  assert(payment, `${purchaseId} has no payment`)
  return ok({ state: 'done', amountCents: payment.amountCents, currency: payment.currency })
}
