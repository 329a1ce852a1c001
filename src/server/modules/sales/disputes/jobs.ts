import assert from 'node:assert/strict'
import { follow, syncReversalsJob } from '#modules/payments'
import { handle, type JobHandler } from '#platform/jobs/queue'
import { purchaseKinds } from '#server/purchase-kinds'
import { sendEmail } from '#server/send-email'
import { disputeEmail } from '#views/sales/disputes/emails'
import { findDispute } from './read-disputes.js'
import { disputeAlertJob, syncReversals } from './sync-reversals.js'

export const disputeJobs: JobHandler[] = [
  follow(syncReversalsJob, (deps, paymentId) => syncReversals(deps, purchaseKinds, paymentId)),
  handle(disputeAlertJob, async (deps, { email, disputeId, status }) => {
    const dispute = await findDispute(deps.db.read, disputeId)
    assert(dispute, `No dispute ${disputeId}`)
    await sendEmail(deps, { email }, (site) => disputeEmail(site, { ...dispute, status }))
  }),
]
