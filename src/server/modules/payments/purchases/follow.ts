import { z } from 'zod'
import { HOUR, SECOND } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { enqueue, handle, type JobHandler, type JobType } from '#platform/jobs/queue'

/** From here on the rounds are an hour apart, and each is logged as an error. */
const LATE_ROUND = 12

export const followed = z.object({ id: z.string(), round: z.int() })

/**
 * Repeats `attempt` until it returns true. An ordinary job runs out of attempts, which would strand money at a
 * provider, so each round is a job of its own that queues the next.
 */
export function follow(
  type: JobType<z.output<typeof followed>>,
  attempt: (deps: Deps, id: string) => Promise<boolean>,
): JobHandler {
  return handle(type, async (deps, { id, round }) => {
    const context = { kind: type.kind, id, round }
    const isOver = await attempt(deps, id).catch((err) => deps.log.warn({ err, ...context }, 'job failed'))
    if (isOver) return
    if (round >= LATE_ROUND) deps.log.error(context, 'money is still unsettled')

    const next = round + 1
    const runAt = deps.clock.now() + Math.min(HOUR, 2 ** next * SECOND)
    await deps.db.tx((tx) => enqueue(deps, tx, type, { id, round: next }, { id: `${type.kind}:${id}:${next}`, runAt }))
  })
}
