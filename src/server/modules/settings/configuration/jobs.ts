import { z } from 'zod'
import { listOwners } from '#modules/identity'
import { enqueue, handle, type JobHandler, jobType } from '#platform/jobs/queue'
import { sendEmail } from '#server/send-email'
import { providerFaultEmail } from '#views/settings/configuration/emails'
import { providerFaultJob } from './provider-faults.js'

/** One for each owner, so that a retry mails nobody twice. */
const faultEmailJob = jobType('providers.fault-email', z.object({ email: z.string(), fault: providerFaultJob.payload }))

export const providerJobs: JobHandler[] = [
  handle(providerFaultJob, (deps, fault) =>
    deps.db.tx(async (tx) => {
      for (const { email } of await listOwners(tx)) await enqueue(deps, tx, faultEmailJob, { email, fault })
    }),
  ),
  handle(faultEmailJob, (deps, { email, fault }) =>
    sendEmail(deps, { email }, (site) => providerFaultEmail(site, fault)),
  ),
]
