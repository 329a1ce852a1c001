import { z } from 'zod'
import { readSettings } from '#modules/settings'
import { MINUTE, SECOND } from '#platform/clock'
import type { Deps } from '#platform/deps'
import type { TextMessage } from '#platform/gateways/sms/texter'
import { enqueue, jobType } from '#platform/jobs/queue'
import { texterFor } from './texts.js'

const awaitedReport = z.object({ id: z.string(), round: z.int() })
type AwaitedReport = z.output<typeof awaitedReport>

export const textReportJob = jobType('accounts.text-report', awaitedReport)

/** Some carriers never report. */
const WAITS_MS = [30 * SECOND, 5 * MINUTE, 30 * MINUTE]

/** A provider accepts a text that carriers then block, so its delivery report is read too. */
export async function deliverText(deps: Deps, message: TextMessage): Promise<void> {
  const texter = texterFor(deps, await readSettings(deps))
  if (!texter) throw new Error('Text messages are not set up: the Twilio SID, token and sender are needed')
  const id = await texter.send(message)
  if (id) await awaitReport(deps, { id, round: 0 })
}

export async function readTextReport(deps: Deps, { id, round }: AwaitedReport): Promise<void> {
  const isFinal = await texterFor(deps, await readSettings(deps))?.readReport?.(id)
  if (isFinal === false) await awaitReport(deps, { id, round: round + 1 })
}

async function awaitReport(deps: Deps, report: AwaitedReport): Promise<void> {
  const waitMs = WAITS_MS[report.round]
  if (waitMs) await deps.db.tx((tx) => enqueue(deps, tx, textReportJob, report, { runAt: deps.clock.now() + waitMs }))
}
