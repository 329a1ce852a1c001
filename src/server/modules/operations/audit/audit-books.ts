import type { Deps } from '#platform/deps'
import { adjustmentChecks } from './adjustment-checks.js'
import { cardChecks } from './card-checks.js'
import { cardOperationChecks } from './card-operation-checks.js'
import { disputeChecks } from './dispute-checks.js'
import { giftChecks } from './gift-checks.js'
import { ledgerChecks } from './ledger-checks.js'
import { orderChecks } from './order-checks.js'
import { paymentChecks } from './payment-checks.js'
import { refundChecks } from './refund-checks.js'
import { reportChecks } from './report-checks.js'
import { starChecks } from './star-checks.js'

const checks = [
  ...ledgerChecks,
  ...adjustmentChecks,
  ...orderChecks,
  ...paymentChecks,
  ...giftChecks,
  ...starChecks,
  ...cardChecks,
  ...refundChecks,
  ...disputeChecks,
  ...reportChecks,
  ...cardOperationChecks,
]

export async function auditBooks(deps: Deps): Promise<{ ok: boolean; problems: string[] }> {
  const problems: string[] = []
  for (const { problem, find } of checks) {
    for (const { id } of await find(deps.db.read)) problems.push(`${id} ${problem}`)
  }
  return { ok: problems.length === 0, problems }
}
