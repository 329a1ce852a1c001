import { findMemberByEmail } from '#modules/identity'
import { readSettings } from '#modules/settings'
import { handle, type JobHandler } from '#platform/jobs/queue'
import { sendEmail } from '#server/send-email'
import { newsletterEmail } from '#views/marketing/preferences/emails'
import { addressNewsletter, addressNewsletterJob, newsletterFor, sendNewsletterJob } from './newsletters.js'

export const newsletterJobs: JobHandler[] = [
  handle(addressNewsletterJob, addressNewsletter),

  handle(sendNewsletterJob, async (deps, { newsletterId, email }) => {
    const newsletter = await newsletterFor(deps, newsletterId, email)
    const { postalAddress } = await readSettings(deps)
    const to = (await findMemberByEmail(deps.db.read, email)) ?? { email }
    if (newsletter) await sendEmail(deps, to, (site) => newsletterEmail(site, { ...newsletter, postalAddress }))
  }),
]
