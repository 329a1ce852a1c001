import type { DeclineReason } from '#model/declines'
import { describe, type PayPalClient, type Refusal } from './client.js'

/** What is the payer's to mend. */
const REASONS: Record<string, DeclineReason> = {
  INSTRUMENT_DECLINED: 'wallet_declined',
  TRANSACTION_REFUSED: 'wallet_declined',
  PAYER_CANNOT_PAY: 'wallet_declined',
  PAYER_ACTION_REQUIRED: 'wallet_declined',
  PAYMENT_SOURCE_CANNOT_BE_USED: 'wallet_declined',
  PAYMENT_SOURCE_DECLINED_BY_PROCESSOR: 'wallet_declined',
  PAYMENT_SOURCE_INFO_CANNOT_BE_VERIFIED: 'wallet_declined',
  DECLINED_DUE_TO_RELATED_TXN: 'wallet_declined',
  MAX_NUMBER_OF_PAYMENT_ATTEMPTS_EXCEEDED: 'wallet_declined',
  REFERENCED_CARD_EXPIRED: 'wallet_declined',
  INVALID_VAULT_ID: 'wallet_unlinked',
  INVALID_RESOURCE_ID: 'wallet_unlinked',
  AGREEMENT_ALREADY_CANCELLED: 'wallet_unlinked',
  BILLING_AGREEMENT_NOT_FOUND: 'wallet_unlinked',
  TOKEN_EXPIRED: 'wallet_unlinked',
  TOKEN_ID_NOT_FOUND: 'wallet_unlinked',
  PAYER_ACCOUNT_RESTRICTED: 'wallet_restricted',
  PAYER_ACCOUNT_LOCKED_OR_CLOSED: 'wallet_restricted',
  TRANSACTION_LIMIT_EXCEEDED: 'wallet_over_limit',
}

/** Says whose fault a refusal is, and reports the chain's. */
export async function sortRefusal({ watch }: PayPalClient, refusal: Refusal): Promise<DeclineReason> {
  const reason = REASONS[refusal.issue]
  if (!reason) await watch.refused(describe(refusal))
  return reason ?? 'wallet_refuses_merchant'
}
