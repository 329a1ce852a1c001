import { drizzle, type SqliteRemoteDatabase } from 'drizzle-orm/sqlite-proxy'
import type { Reader, RunText, Tx } from './types.js'

export type Orm = SqliteRemoteDatabase & Reader

/** One set of sqlite-core queries serves both databases, through Drizzle's proxy driver. */
export function createOrm(runText: RunText): Orm {
  const orm = drizzle(
    async (sql, params, method) => {
      const rows = await runText(sql, params)
      // For `get`, the driver takes the row itself, or undefined.
      return { rows: method === 'get' ? (rows[0] as unknown[]) : rows }
    },
    undefined,
    { casing: 'snake_case' },
  )
  return Object.assign(orm, { runText })
}

/** Leaves out Drizzle's own `transaction()`, whose writes can land after it has thrown. */
export function createTx(orm: Orm, effects: Array<() => void>): Tx {
  return {
    select: orm.select.bind(orm),
    selectDistinct: orm.selectDistinct.bind(orm),
    insert: orm.insert.bind(orm),
    update: orm.update.bind(orm),
    delete: orm.delete.bind(orm),
    runText: orm.runText,
    afterCommit: (effect) => void effects.push(effect),
    seen: new Map(),
  }
}
