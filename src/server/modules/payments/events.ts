import { z } from 'zod'
import { eventType } from '#platform/events/outbox'

/** Its subject is the posting. */
export const ledgerPosted = eventType('ledger.posted', z.object({}))

/** Its subject is the payment. */
export const paymentCaptured = eventType('payment.captured', z.object({}))

/** The provider has sent a refund, which is the subject. If that fails later, the amount comes again, negated. */
export const paymentRefunded = eventType('payment.refunded', z.object({ amountCents: z.int() }))

/** Its subject is the member, who has added or changed a billing address. */
export const addressSaved = eventType('address.saved', z.object({}))
