import { guestSource, type PaymentSource, type SourceFailure, savedSource } from '#modules/payments'
import type { Deps } from '#platform/deps'
import { fail, type Result } from '#platform/result'

export interface GiftPayment {
  paymentType?: 'CREDIT_CARD' | 'PAYPAL' | 'VENMO' | 'SVC'
  /** A member's saved method. */
  paymentInstrumentId?: string
  /** A bank card that is used this once. */
  paymentInstrumentToken?: string
}

export type PaymentRefusal =
  | SourceFailure
  | { code: 'GIFT_NEEDS_PAYMENT' | 'GIFT_PAID_BY_CARD' | 'GIFT_GROUP_WALLET' | 'PAYMENT_METHOD_NOT_FOUND' }

/** Asks a provider, so call it outside any transaction. */
export async function sourceFor(
  deps: Deps,
  memberId: string | null,
  { paymentType, paymentInstrumentId: methodId, paymentInstrumentToken: token }: GiftPayment,
  isGroup: boolean,
): Promise<Result<PaymentSource, PaymentRefusal>> {
  if (paymentType === 'SVC' || methodId?.startsWith('card_')) return fail({ code: 'GIFT_PAID_BY_CARD' })
  if (isGroup && paymentType && paymentType !== 'CREDIT_CARD') return fail({ code: 'GIFT_GROUP_WALLET' })

  if (token) return guestSource(deps, token)
  if (!methodId) return fail({ code: 'GIFT_NEEDS_PAYMENT' })
  if (!memberId) return fail({ code: 'PAYMENT_METHOD_NOT_FOUND' })

  // What the caller says that a method is counts for nothing. Only a bank card has a number.
  const saved = await savedSource(deps, memberId, methodId)
  return saved.ok && isGroup && !saved.value.lastFour ? fail({ code: 'GIFT_GROUP_WALLET' }) : saved
}
