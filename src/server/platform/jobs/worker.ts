import { eq } from 'drizzle-orm'
import { HOUR, SECOND } from '../clock.js'
import type { Tx } from '../database/index.js'
import type { Deps } from '../deps.js'
import { describeError } from '../log.js'
import { BATCH, claimer, type Job, LEASE_MS, renewLeases } from './leases.js'
import { dropJob, JOBS_TOPIC, type JobHandler, PermanentFailure } from './queue.js'
import { jobs } from './tables.js'

const POLL_MS = SECOND
const RENEW_MS = LEASE_MS / 4
/** With the delays below, about three days. */
const MAX_ATTEMPTS = 80

type Recording = (tx: Tx) => PromiseLike<unknown>

/**
 * Runs jobs as they fall due. A batch of one kind in hand makes the rest of that kind wait, so a mail server that
 * hangs holds up no refund. Returns how to stop, which waits for the ones in hand.
 */
export function startWorker(deps: Deps, handlers: JobHandler[]): () => Promise<void> {
  const claim = claimer(deps)
  const running = new Set<Job>()
  const unfinished = new Set<Promise<void>>()
  const complain = (err: unknown): void => deps.log.error({ err }, 'the job queue could not be reached')
  let claiming: Promise<void> | undefined
  let isStopping = false
  /** Since the last claim, jobs may have fallen due, or are known to have. */
  let due: 'perhaps' | 'surely' | undefined
  let isBehind = false
  let records: Recording[] = []
  let recording = Promise.resolve()

  function fullKinds(): string[] {
    const kinds = [...running].map(({ kind }) => kind)
    return [...new Set(kinds)].filter((kind) => kinds.filter((each) => each === kind).length >= BATCH)
  }

  async function work(job: Job): Promise<void> {
    running.add(job)
    const record = await attempt(deps, handlers, job)
    running.delete(job)
    if (isBehind) wake('perhaps')
    // Jobs that end while others are being recorded share the next transaction.
    if (records.push(record) === 1) recording = recording.then(recordAll)
    await recording
  }

  async function recordAll(): Promise<void> {
    const all = records
    records = []
    await deps.db.tx((tx) => Promise.all(all.map((record) => record(tx)))).catch(complain)
  }

  async function claimAll(): Promise<void> {
    while (due && !isStopping) {
      const [full, isExpected] = [fullKinds(), due === 'surely']
      due = undefined
      const claimed = await claim(full, isExpected && full.length === 0)
      isBehind = full.length > 0 || claimed.length === BATCH
      if (claimed.length === BATCH || fullKinds().length < full.length) due ??= 'perhaps'
      for (const job of claimed) {
        const working: Promise<void> = work(job).finally(() => unfinished.delete(working))
        unfinished.add(working)
      }
    }
  }

  function wake(how: typeof due): void {
    if (due !== 'surely') due = how
    claiming ??= claimAll()
      .catch(complain)
      .finally(() => {
        claiming = undefined
      })
  }

  const polling = setInterval(() => wake('perhaps'), POLL_MS)
  const renewing = setInterval(() => renewLeases(deps, [...running]).catch(complain), RENEW_MS)
  const unlisten = deps.signals.listen(JOBS_TOPIC, () => wake('surely'))

  return async () => {
    isStopping = true
    clearInterval(polling)
    unlisten()
    await claiming
    await Promise.all(unfinished)
    clearInterval(renewing)
  }
}

/** Runs jobs until none is due. */
export async function runDueJobs(deps: Deps, handlers: JobHandler[]): Promise<void> {
  const claim = claimer(deps)
  for (let claimed = await claim(); claimed.length > 0; claimed = await claim()) {
    const records = await Promise.all(claimed.map((job) => attempt(deps, handlers, job)))
    await deps.db.tx((tx) => Promise.all(records.map((record) => record(tx))))
  }
}

/** Returns how to record what came of it. */
async function attempt(deps: Deps, handlers: JobHandler[], job: Job): Promise<Recording> {
  try {
    const handler = handlers.find(({ kind }) => kind === job.kind)
    if (!handler) throw new Error(`No handler for ${job.kind}`)
    await handler.run(deps, job.payload)
    return (tx) => dropJob(tx, job.id)
  } catch (err) {
    const givenUp = err instanceof PermanentFailure || job.attempts >= MAX_ATTEMPTS
    deps.log[givenUp ? 'error' : 'warn']({ err, jobId: job.id, kind: job.kind, attempts: job.attempts }, 'job failed')
    const retry = {
      status: givenUp ? 'failed' : 'waiting',
      runAt: deps.clock.now() + Math.min(HOUR, 2 ** job.attempts * SECOND),
      leasedUntil: 0,
      lastError: describeError(err).message.slice(0, 500),
    } as const
    return (tx) => tx.update(jobs).set(retry).where(eq(jobs.id, job.id))
  }
}
