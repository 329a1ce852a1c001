import { handle, type JobHandler } from '#platform/jobs/queue'
import { sendEmail } from '#server/send-email'
import { invitationEmail } from '#views/identity/staff/emails'
import { INVITATION_DAYS, sendInvitationJob } from './invitations.js'

export const staffJobs: JobHandler[] = [
  handle(sendInvitationJob, (deps, { email, sealedPath }) =>
    sendEmail(deps, { email }, (site) => invitationEmail(site, deps.secrets.unseal(sealedPath), INVITATION_DAYS)),
  ),
]
