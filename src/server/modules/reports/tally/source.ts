import type { SQL } from 'drizzle-orm'
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core'
import type { Tx } from '#platform/database/index'
import type { Sheet } from './sheet.js'

/** A table whose rows go into the sums, and are marked when they have. */
export interface Source {
  table: SQLiteTable & { id: SQLiteColumn }
  /** Word for word the condition of the table's partial index, or SQLite wouldn't use it. */
  isUnreported: SQL
  /** That index's column. */
  inOrderOf: SQLiteColumn
  /** Adds these rows, which are locked, to the sheet and marks them. */
  count(tx: Tx, sheet: Sheet, ids: string[]): Promise<void>
}
