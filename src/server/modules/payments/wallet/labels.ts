import { PAID_FOR, type PaidFor } from '#model/unmatched-payment'
import type { Deps } from '#platform/deps'

// A charge's label says whose it is and what it was for, and nothing about the customer.

/** The same for every copy of this installation, and for no other that shares an account at a provider. */
export function labelPrefix({ secrets }: Deps): string {
  return `demitasse ${Buffer.from(secrets.sign('charge-label', ''), 'base64url').toString('hex', 0, 6)} `
}

export function writeLabel(deps: Deps, paidFor: string, subjectId: string): string {
  return labelPrefix(deps) + (paidFor === 'order' ? `order ${subjectId}` : paidFor)
}

export function readLabel(label: string): { paidFor: PaidFor; subjectId: string } {
  const [, , kind, subjectId = ''] = label.split(' ')
  return { paidFor: PAID_FOR.find((each) => each === kind) ?? 'order', subjectId }
}
