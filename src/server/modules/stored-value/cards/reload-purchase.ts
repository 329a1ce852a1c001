import assert from 'node:assert/strict'
import { cardPath } from '#model/card'
import { beginPurchase, type Caller, type PaymentSource, type PurchaseKind } from '#modules/payments'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { ok, type Result } from '#platform/result'
import { missAutoReload, stopAutoReload } from './auto-reload-state.js'
import { checkLoad, dropLoad, type LoadFailure, landLoad, reserveLoad } from './loads.js'
import type { CardRow } from './new-card.js'
import { type CardFailure, lockCards, ownCard } from './own-cards.js'

/** Refusals that say nothing against the payment method. Any other turns auto reload off. */
const PASSING_FAILURES = [
  'CARD_NETWORK_ERROR',
  'WALLET_REFUSES_MERCHANT',
  'MERCHANT_REFUSED',
  'AMOUNT_TOO_SMALL',
  'PAYMENT_ABANDONED',
]

export interface ReloadDetails {
  memberId: string
  cardId: string
  amountCents: number
  isAutomatic: boolean
}

export const reloadPurchase: PurchaseKind<ReloadDetails, CardFailure> = {
  name: 'reload',
  confirm: (_, tx, { details }) => ownCard(tx, details.memberId, details.cardId),

  async fulfil(deps, tx, { id, details }, [payment]) {
    assert(payment, `${id} has no payment`)
    await lockCards(tx, details.memberId)
    await landLoad(deps, tx, payment)
  },

  async release(deps, tx, { id, details, failure }) {
    await lockCards(tx, details.memberId)
    await dropLoad(deps, tx, id)
    // A card that was frozen meanwhile keeps its auto reload, and its owner knows why nothing came.
    const card = details.isAutomatic ? await ownCard(tx, details.memberId, details.cardId) : undefined
    if (!card?.ok) return
    if (PASSING_FAILURES.includes(failure?.code ?? '')) await missAutoReload(deps, tx, card.value, 'paymentFailed')
    else await stopAutoReload(deps, tx, card.value, 'autoReloadStopped')
  },
}

interface Attempt {
  /** Names the reload: attempts with the same key land once. */
  key: string
  fingerprint: string
  returnPath?: string
  source: PaymentSource
  caller: Caller | null
}

/** Records the intent to load a locked card, and returns the purchase's id. */
export async function beginReload(
  deps: Deps,
  tx: Tx,
  card: CardRow,
  details: ReloadDetails,
  { key, fingerprint, source, caller, returnPath = cardPath(card.id) }: Attempt,
): Promise<Result<string, LoadFailure>> {
  const allowed = await checkLoad(deps, tx, details.memberId, card, details.amountCents)
  if (!allowed.ok) return allowed

  const {
    purchase: { id: purchaseId },
  } = await beginPurchase(deps, tx, reloadPurchase, {
    subjectId: key,
    dedupeKey: key,
    fingerprint,
    details,
    currency: card.currency,
    caller,
    charges: [{ source, amountCents: details.amountCents }],
    returnUrl: deps.env.publicUrl + returnPath,
  })
  await reserveLoad(deps, tx, { ...details, purchaseId })
  return ok(purchaseId)
}
