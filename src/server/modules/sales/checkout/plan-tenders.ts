import assert from 'node:assert/strict'
import { sum } from '#model/money'
import { OWN_CARD, type Pricing } from '#model/order'
import type { Store } from '#model/store'
import { debit, type Payment } from '#modules/payments'
import { readSettings, type Settings } from '#modules/settings'
import { planSpend, type Spend, settleSpend } from '#modules/stored-value'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import type { PaidTender } from '../orders/record-sale.js'
import { acceptsTips, type Charge, type Resolved, type ResolvedTender, type TenderFailure } from './resolve-tenders.js'

/** What one tender pays: money on a card, or the purchase's payment at this position. */
export type PlannedTender = Spend | { payment: number }

interface Bill {
  memberId: string | null
  store: Store
  pricing: Pricing
  tipCents: number
}

const isCard = (tender: ResolvedTender) => 'cardId' in tender

export const spendsIn = (planned: PlannedTender[]): Spend[] => planned.filter((tender) => 'cardId' in tender)

/** Decides who pays what, with the member's cards locked. It writes nothing. A reload is the last of the charges. */
export async function planTenders(
  deps: Deps,
  tx: Tx,
  bill: Bill,
  { tenders, reload }: Resolved,
): Promise<Result<{ planned: PlannedTender[]; charges: Charge[] }, TenderFailure>> {
  const paying = withTip(await readSettings(deps, tx), bill, tenders)
  if (!paying.ok) return paying
  if (reload?.amountCents === 0) return fail({ code: 'RELOAD_AMOUNT_INVALID' })
  const reloaded = reload && paying.value.find(isCard)
  if (reload && !reloaded) return fail({ code: 'TENDER_MISMATCH' })

  const payer = { memberId: bill.memberId ?? '', currency: bill.pricing.currency }
  const planned: PlannedTender[] = []
  const charges: Charge[] = []
  for (const tender of paying.value) {
    if (!isCard(tender)) {
      planned.push({ payment: charges.push(tender) - 1 })
      continue
    }
    const reloadCents = reload && tender === reloaded ? reload.amountCents : 0
    const spend = await planSpend(deps, tx, payer, { ...tender, reloadCents })
    if (!spend.ok) return spend
    planned.push(spend.value)
  }
  if (reload) charges.push(reload)
  // With no provider to wait for, the cards pay at once and nothing is held.
  return ok({ planned: charges.length > 0 ? planned : planned.map((spend) => ({ ...spend, heldCents: 0 })), charges })
}

/** The tenders add up to the price. The tip goes on top of the last stored-value card or, without one, the last. */
function withTip(
  settings: Settings,
  { store, pricing: { totalCents }, tipCents }: Bill,
  tenders: ResolvedTender[],
): Result<ResolvedTender[], TenderFailure> {
  const cardIds = tenders.filter(isCard).map((tender) => tender.cardId)
  const addsUp = sum(tenders.map((tender) => tender.amountCents)) === totalCents
  if (tenders.length === 0 && totalCents > 0) return fail({ code: 'NO_PAYMENT_METHOD' })
  if (!addsUp || new Set(cardIds).size < cardIds.length) return fail({ code: 'TENDER_MISMATCH' })
  if (store.cardsOnly && cardIds.length < tenders.length) return fail({ code: 'CARDS_ONLY' })
  if (tipCents > 0 && !acceptsTips(settings, totalCents, cardIds.length > 0)) return fail({ code: 'TIP_NOT_ALLOWED' })

  const tipping = tenders.findLast(isCard) ?? tenders.findLast((tender) => tender.amountCents > 0)
  return ok(
    tenders
      .map((each) => (each === tipping ? { ...each, amountCents: each.amountCents + tipCents } : each))
      .filter((each) => each.amountCents > 0),
  )
}

/** Turns the plan into what paid, once the purchase's money is taken. */
export async function settleTenders(
  deps: Deps,
  tx: Tx,
  planned: PlannedTender[],
  paid: Payment[],
): Promise<PaidTender[]> {
  const settled: PaidTender[] = []
  for (const tender of planned) {
    if ('cardId' in tender) {
      const { cardId, lastFour, amountCents } = tender
      const debits = await settleSpend(deps, tx, tender, paid.at(-1))
      settled.push({ cardId, brand: OWN_CARD, lastFour, amountCents, debits })
      continue
    }
    const payment = paid[tender.payment]
    assert(payment, `The purchase lacks payment ${tender.payment}`)
    const { id: paymentId, provider, brand, lastFour, amountCents } = payment
    settled.push({ paymentId, brand, lastFour, amountCents, debits: [debit(`processor:${provider}`, amountCents)] })
  }
  return settled
}
