import { type SQL, sql } from 'drizzle-orm'

/** In an upsert, the value that the refused row had for a column, by the column's name in `tables.ts`. */
export function excluded(column: string): SQL {
  return sql`excluded.${sql.identifier(column.replace(/[A-Z]/g, '_$&').toLowerCase())}`
}
