import { artUrl } from '#model/art'
import type { Currency } from '#model/money'
import { OWN_CARD, type Pricing } from '#model/order'
import { debit, recordDonePurchase } from '#modules/payments'
import { cardAccount, extractDigits } from '#modules/stored-value'
import type { Deps } from '#platform/deps'
import { fail, ok } from '#platform/result'
import { recordSale } from '../orders/record-sale.js'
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

/** One scan pays and earns, as a counter sale. */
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

    return ok({
      card,
      async record({ id, fingerprint, staffId }) {
        const purchase = await recordDonePurchase(deps, tx, 'counter_sale', {
          subjectId: id,
          dedupeKey: id,
          fingerprint,
          details: {},
        })
        const debits = [debit(cardAccount(card.id), amountCents)]
        await recordSale(deps, tx, {
          ...{ id, channel: 'counter', storeNumber, staffId, status: 'picked_up', readyBy: deps.clock.now() },
          ...{ memberId: card.memberId, customerName: '', email: '', marketingOptIn: false },
          ...{ pickupOption: 'IN_STORE', consumptionType: 'CONSUME_OUT_OF_STORE', tipCents: 0 },
          purchaseId: purchase.id,
          pricing: priceAmount(card.currency, amountCents, taxCents),
          tenders: [{ cardId: card.id, brand: OWN_CARD, lastFour: card.number.slice(-4), amountCents, debits }],
        })
        return ok()
      },
    })
  })
}

/** A charge names no items and no rate of tax, so it is one line that is no product. */
function priceAmount(currency: Currency, totalCents: number, taxCents: number): Pricing {
  const netCents = totalCents - taxCents
  const taxes = taxCents > 0 ? [{ name: '', ppm: 0, cents: taxCents }] : []
  const line: Pricing['lines'][number] = {
    ...{ sku: '', productNumber: '', formCode: '', name: 'In-store purchase', formName: '', sizeName: '' },
    ...{ imageUrl: artUrl({ shape: 'cup', tone: 'coffee' }), taxClass: 'prepared', options: [] },
    ...{ quantity: 1, unitCents: netCents, netCents, taxShares: taxes.map(({ cents }) => cents) },
  }
  const totals = { subtotalCents: netCents, discounts: [], discountCents: 0, taxes, taxIncluded: false, totalCents }
  return { currency, lines: [line], ...totals }
}
