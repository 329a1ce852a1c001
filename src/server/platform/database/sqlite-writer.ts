import { setImmediate as nextTurn } from 'node:timers/promises'
import type Sqlite from 'better-sqlite3'
import { isFailure } from '../result.js'
import { type Orm, runWork } from './orm.js'
import type { Database, Tx } from './types.js'

const MAX_IN_A_COMMIT = 64

interface Waiting {
  work(tx: Tx): Promise<unknown>
  resolve(outcome: unknown): void
  reject(error: unknown): void
}

/**
 * The one writer. Transactions that are waiting share a commit, and so a disk sync. Each runs in its own
 * savepoint, and none is answered before the commit.
 */
export function createWriterQueue(
  connection: Sqlite.Database,
  orm: Orm,
  begin: () => Promise<void>,
): { submit: Database['tx']; isBacklogged(): boolean; drained(): Promise<void> } {
  const waiting: Waiting[] = []
  const savepoint = connection.prepare('savepoint work')
  const release = connection.prepare('release work')
  let draining: Promise<void> | undefined

  /** Returns how to answer the caller once the commit is done. */
  async function runInSavepoint({ work, resolve, reject }: Waiting): Promise<() => void> {
    const effects: Array<() => void> = []
    savepoint.run()
    try {
      const outcome = await runWork(orm, effects, work)
      const failed = isFailure(outcome)
      if (failed) connection.exec('rollback to work')
      release.run()
      return () => {
        resolve(outcome)
        if (!failed) for (const effect of effects) effect()
      }
    } catch (error) {
      // A full disk ends the whole transaction, and with it everyone's work.
      if (!connection.inTransaction) throw error
      connection.exec('rollback to work; release work')
      return () => reject(error)
    }
  }

  async function commitTogether(group: Waiting[]): Promise<void> {
    const answers: Array<() => void> = []
    try {
      await begin()
      for (const each of group) answers.push(await runInSavepoint(each))
      connection.exec('commit')
    } catch (error) {
      if (connection.inTransaction) connection.exec('rollback')
      for (const each of group) each.reject(error)
      return
    }
    for (const answer of answers) answer()
  }

  /** Waits for as long as each turn of the event loop brings more work, which an idle server's never does. */
  async function gather(): Promise<void> {
    for (let before = -1; before < waiting.length && waiting.length < MAX_IN_A_COMMIT; ) {
      before = waiting.length
      await nextTurn()
    }
  }

  async function drain(): Promise<void> {
    do {
      await nextTurn()
      await gather()
      await commitTogether(waiting.splice(0, MAX_IN_A_COMMIT))
    } while (waiting.length > 0)
    draining = undefined
  }

  return {
    submit: (work) =>
      new Promise((resolve, reject) => {
        waiting.push({ work, resolve, reject })
        draining ??= drain()
      }),
    isBacklogged: () => waiting.length >= MAX_IN_A_COMMIT,
    drained: async () => draining,
  }
}
