import type { DECLINE_CODES } from '#model/payment-method'
import type { DeclineReason } from '#platform/gateways/payments/gateway'

export type Decline = { code: (typeof DECLINE_CODES)[number] | 'SUSPECTED_FRAUD' }

const CODES: Record<DeclineReason, Decline['code']> = {
  declined: 'BANK_CARD_DECLINED',
  blocked: 'PAYMENT_METHOD_BLOCKED',
  authentication_failed: 'BANK_CARD_DECLINED',
  expired_card: 'BANK_CARD_EXPIRED',
  invalid_method: 'PAYMENT_METHOD_INVALID',
  wrong_number: 'BANK_CARD_WRONG_NUMBER',
  wrong_expiry: 'BANK_CARD_WRONG_EXPIRY',
  wrong_address: 'BILLING_ADDRESS_REFUSED',
  unsupported_card: 'BANK_CARD_UNSUPPORTED',
  unsupported_currency: 'BANK_CARD_WRONG_CURRENCY',
  closed_account: 'BANK_ACCOUNT_CLOSED',
  over_limit: 'BANK_CARD_OVER_LIMIT',
  not_allowed: 'BANK_FORBIDS_PAYMENT',
  failed_check: 'BANK_CHECK_FAILED',
  network_error: 'CARD_NETWORK_ERROR',
  amount_too_small: 'AMOUNT_TOO_SMALL',
  too_many_declines: 'SUSPECTED_FRAUD',
  merchant_refused: 'MERCHANT_REFUSED',
  wallet_declined: 'WALLET_DECLINED',
  wallet_unlinked: 'WALLET_UNLINKED',
  wallet_not_approved: 'WALLET_NOT_APPROVED',
  wallet_restricted: 'WALLET_RESTRICTED',
  wallet_over_limit: 'WALLET_OVER_LIMIT',
  wallet_refuses_merchant: 'WALLET_REFUSES_MERCHANT',
}

export function toDecline(reason: DeclineReason): Decline {
  return { code: CODES[reason] }
}
