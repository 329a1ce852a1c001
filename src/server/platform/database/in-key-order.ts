import { gt, type SQL } from 'drizzle-orm'
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core'

/**
 * Walks a table by a unique column, until `read` gives no more rows. `read` selects it as `key`, sorts by it, and sets
 * its own limit. The last slice is empty.
 */
export async function* inKeyOrder<Row extends { key: string }>(
  key: SQLiteColumn,
  read: (isLater: SQL | undefined) => PromiseLike<Row[]>,
): AsyncGenerator<Row[]> {
  let last: Row | undefined
  do {
    const rows = await read(last && gt(key, last.key))
    yield rows
    last = rows.at(-1)
  } while (last)
}
