import { guestSource, type PaymentSource, type SourceFailure, savedSource } from '#modules/payments'
import type { Settings } from '#modules/settings'
import type { SpendFailure } from '#modules/stored-value'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'

export const TENDER_TYPES = ['SVC', 'CREDIT_CARD', 'PAYPAL', 'VENMO'] as const

export interface Tender {
  id: string
  tender: (typeof TENDER_TYPES)[number]
  amountCents: number
}

export interface Payer {
  tenders: Tender[]
  /** Added to the first stored-value card among the tenders. The reload and the order stand or fall together. */
  reload?: { amountCents: number; paymentInstrumentId: string }
  /** At guest checkout, a bank card's id is a token from the browser. */
  takesTokens: boolean
}

export interface Charge {
  source: PaymentSource
  amountCents: number
}

export type ResolvedTender = Charge | { cardId: string; amountCents: number }

export interface Resolved {
  tenders: ResolvedTender[]
  reload?: Charge
}

export type TenderFailure =
  | SourceFailure
  | SpendFailure
  | { code: 'NO_PAYMENT_METHOD' | 'PAYMENT_METHOD_NOT_FOUND' | 'CARDS_ONLY' }
  | { code: 'TENDER_NOT_ACCEPTED' | 'TENDER_MISMATCH' | 'TIP_NOT_ALLOWED' }

/** Asks the provider about each token, so call it outside any transaction. */
export async function resolveTenders(
  deps: Deps,
  memberId: string | null,
  { tenders: given, reload, takesTokens }: Payer,
): Promise<Result<Resolved, TenderFailure>> {
  async function resolveSource({ id, tender }: Tender): Promise<Result<PaymentSource, TenderFailure>> {
    const saved = memberId ? await savedSource(deps, memberId, id) : fail({ code: 'TENDER_NOT_ACCEPTED' })
    return !saved.ok && takesTokens && tender === 'CREDIT_CARD' ? guestSource(deps, id) : saved
  }

  const tenders: ResolvedTender[] = []
  for (const each of given) {
    const { id, tender, amountCents } = each
    if (tender === 'SVC' && memberId) {
      tenders.push({ cardId: id, amountCents })
      continue
    }
    const source = await resolveSource(each)
    if (!source.ok) return source
    tenders.push({ source: source.value, amountCents })
  }
  if (!reload) return ok({ tenders })

  if (!memberId) return fail({ code: 'TENDER_NOT_ACCEPTED' })
  const source = await savedSource(deps, memberId, reload.paymentInstrumentId)
  return source.ok ? ok({ tenders, reload: { source: source.value, amountCents: reload.amountCents } }) : source
}

export function acceptsTips(settings: Settings, priceCents: number, paysByCard = false): boolean {
  return (paysByCard || settings.tipsOnAllTenders) && priceCents > 0
}
