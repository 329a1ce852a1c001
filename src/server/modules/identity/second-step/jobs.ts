import { readSettings } from '#modules/settings'
import { SECOND } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { readSite } from '#server/site'
import { readLocale } from '../accounts/profile.js'
import { deliverText } from './deliver-text.js'
import { unsealText } from './texts.js'

export async function sendText(deps: Deps, job: { sealed: string; expiresAt: number }): Promise<void> {
  // Retries stop once the code is no use.
  const validSeconds = Math.floor((job.expiresAt - deps.clock.now()) / SECOND)
  if (validSeconds <= 0) return

  const settings = await readSettings(deps)
  const { memberId, to, code } = unsealText(deps, job.sealed)
  const { t } = await readSite(deps, settings, await readLocale(deps, memberId))
  await deliverText(deps, { to, text: t.accountEmails.textMessage(code), validSeconds })
}
