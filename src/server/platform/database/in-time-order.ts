import { and, gte, type SQL, sql } from 'drizzle-orm'
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core'

interface Place {
  at: number
  id: string
}

/**
 * Walks a table that has an index on `at`, oldest first, until `read` gives no more rows. `read` sorts by `at` and
 * then `id`, and sets its own limit. The last slice is empty.
 */
export async function* inTimeOrder<Row extends Place>(
  { at, id }: Record<keyof Place, SQLiteColumn>,
  read: (isLater: SQL | undefined) => PromiseLike<Row[]>,
): AsyncGenerator<Row[]> {
  let last: Place | undefined
  do {
    const rows = await read(last && and(gte(at, last.at), sql`(${at}, ${id}) > (${last.at}, ${last.id})`))
    yield rows
    last = rows.at(-1)
  } while (last)
}
