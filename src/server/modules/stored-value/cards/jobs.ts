import type { CardEvent } from '#model/card'
import { findMember } from '#modules/identity'
import type { Deps } from '#platform/deps'
import { handle, type JobHandler } from '#platform/jobs/queue'
import { sendEmail } from '#server/send-email'
import { cardEmail } from '#views/stored-value/cards/emails'
import { runAutoReload } from './auto-reload.js'
import { autoReloadJob } from './auto-reload-state.js'
import { notifyOwnerJob } from './notify-owner.js'

export const cardJobs: JobHandler[] = [handle(autoReloadJob, runAutoReload), handle(notifyOwnerJob, sendCardEmail)]

async function sendCardEmail(deps: Deps, event: CardEvent & { memberId: string }): Promise<void> {
  const member = await findMember(deps.db.read, event.memberId)
  if (member) await sendEmail(deps, member, (site) => cardEmail(site, event))
}
