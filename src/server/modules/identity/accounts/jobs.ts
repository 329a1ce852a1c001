import type { AccountEmail } from '#model/account'
import type { Deps } from '#platform/deps'
import { handle, type JobHandler } from '#platform/jobs/queue'
import { sendEmail } from '#server/send-email'
import { accountEmail } from '#views/identity/accounts/emails'
import { readTextReport, textReportJob } from '../second-step/deliver-text.js'
import { sendText } from '../second-step/jobs.js'
import { sendTextJob } from '../second-step/texts.js'
import { accountEmailJob } from './account-emails.js'
import { readLocale } from './members.js'
import { foldNames, foldNamesJob } from './name-keys.js'
import { offerReset, offerResetJob } from './reset-password.js'

type SealedEmail = { memberId: string; to: string; letter: AccountEmail }

export const accountJobs: JobHandler[] = [
  handle(accountEmailJob, sendAccountEmail),
  handle(sendTextJob, sendText),
  handle(textReportJob, readTextReport),
  handle(offerResetJob, offerReset),
  handle(foldNamesJob, foldNames),
]

async function sendAccountEmail(deps: Deps, { sealed }: { sealed: string }): Promise<void> {
  const { memberId, to, letter }: SealedEmail = JSON.parse(deps.secrets.unseal(sealed))
  await sendEmail(deps, { email: to, locale: await readLocale(deps, memberId) }, (site) => accountEmail(site, letter))
}
