import type { DECLINE_CODES } from '#model/payment-method'
import type { DeclineReason } from '#platform/gateways/payments/gateway'

export type Decline = { code: (typeof DECLINE_CODES)[number] | '121062' }

const CODES: Record<DeclineReason, Decline['code']> = {
  declined: '121048',
  blocked: 'PAYMENT_METHOD_BLOCKED',
  authentication_failed: '121048',
  expired_card: '121044',
  invalid_method: '121043',
  wrong_number: '121045',
  wrong_expiry: '121046',
  wrong_address: 'BILLING_ADDRESS_REFUSED',
  unsupported_card: '121065',
  unsupported_currency: '121066',
  closed_account: '121068',
  over_limit: '121070',
  not_allowed: '121076',
  failed_check: '121035',
  network_error: '121069',
  amount_too_small: 'AMOUNT_TOO_SMALL',
  too_many_declines: '121062',
  merchant_refused: 'MERCHANT_REFUSED',
  wallet_declined: '121059',
  wallet_unlinked: '121060',
  wallet_not_approved: '121061',
  wallet_restricted: '121067',
  wallet_over_limit: '121071',
  wallet_refuses_merchant: '121072',
}

export function toDecline(reason: DeclineReason): Decline {
  return { code: CODES[reason] }
}
