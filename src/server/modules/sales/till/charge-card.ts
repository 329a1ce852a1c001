import { extractDigits, queueAutoReload } from '#modules/stored-value'
import type { Deps } from '#platform/deps'
import { fail, ok } from '#platform/result'
import { earnStars } from '../orders/earn-stars.js'
import { lockScanned, type ScanFailure, SPENDABLE } from './scan.js'
import { type TillRequest, type Transacted, transact } from './transact.js'

interface Charge extends TillRequest {
  cardNumber: string
  /** With tax. */
  amountCents: number
  taxCents: number
  /** Takes what the card has when that is too little, and leaves the rest to be paid another way. */
  allowPartial: boolean
}

type ChargeFailure = ScanFailure | { code: 'INSUFFICIENT_BALANCE' | 'INVALID_TILL_AMOUNT' | 'INVALID_TILL_TAX' }

/** One scan pays and earns. */
export function chargeCard(deps: Deps, charge: Charge): Transacted<ChargeFailure> {
  const { cardNumber, amountCents: dueCents, allowPartial, storeNumber } = charge
  const asked = [extractDigits(cardNumber), dueCents, charge.taxCents, allowPartial]

  return transact<ChargeFailure>(deps, charge, { kind: 'charge', asked }, async (tx, store) => {
    const scanned = await lockScanned(tx, store, cardNumber, SPENDABLE)
    if (!scanned.ok) return scanned
    if (dueCents <= 0) return fail({ code: 'INVALID_TILL_AMOUNT' })
    if (charge.taxCents > dueCents) return fail({ code: 'INVALID_TILL_TAX' })

    const card = scanned.value
    const amountCents = Math.min(dueCents, card.balanceCents)
    if (amountCents < (allowPartial ? 1 : dueCents)) return fail({ code: 'INSUFFICIENT_BALANCE' })
    const taxCents = Math.round((charge.taxCents * amountCents) / dueCents)

    async function follow(orderId: string) {
      const { memberId } = card
      if (!memberId) return ok()
      const paid = { lines: [{ sku: '', netCents: amountCents - taxCents }], paidCents: amountCents }
      await earnStars(deps, tx, { ...paid, byCardCents: amountCents, memberId, orderId, storeNumber })
      await queueAutoReload(deps, tx, memberId, card.id)
      return ok()
    }
    return ok({ card, amountCents, taxCents, follow })
  })
}
