import { readSettings } from '#modules/settings'
import { SECOND } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { readSite } from '#server/site'
import { readLocale } from '../accounts/members.js'
import { deliverText } from './deliver-text.js'

export async function sendText(deps: Deps, job: { sealed: string; expiresAt: number }): Promise<void> {
  // Retries stop once the code is no use.
  const validSeconds = Math.floor((job.expiresAt - deps.clock.now()) / SECOND)
  if (validSeconds <= 0) return

  const settings = await readSettings(deps)
  const { memberId, to, code } = JSON.parse(deps.secrets.unseal(job.sealed)) as Record<
    'memberId' | 'to' | 'code',
    string
  >
  const { t } = await readSite(deps, settings, await readLocale(deps, memberId))
  await deliverText(deps, { to, text: t.accountEmails.textMessage(code), validSeconds })
}
