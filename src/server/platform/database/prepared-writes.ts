// Plain inserts and updates, prepared once for each table and shape. They save a guest's order a sixth of its CPU.
import { eq, getTableName, sql } from 'drizzle-orm'
import type {
  AnySQLiteInsert,
  SQLiteColumn,
  SQLiteInsertOnConflictDoUpdateConfig,
  SQLiteTable,
} from 'drizzle-orm/sqlite-core'
import { type Preparable, prepareOnEachConnection } from './prepared.js'
import type { Tx } from './types.js'

/** A longer insert is an import's, whose every length isn't worth preparing. */
export const MAX_PREPARED_ROWS = 25

type Row = Record<string, unknown>

const statements = new Map<string, (tx: Tx, values: unknown[]) => Promise<unknown>>()

/** A null stays in the statement: through a placeholder, Drizzle would store it as `'null'` in JSON, or as false. */
const isValue = (value: unknown): boolean => value !== null && value !== undefined

function describeShape(row: Row): string {
  let shape = ''
  for (const name in row) shape += isValue(row[name]) ? `${name},` : `${name}=${row[name]},`
  return shape
}

function withPlaceholders(rows: Row[]): Row[] {
  let position = 0
  const standIn = (value: unknown): unknown => (isValue(value) ? sql.placeholder(String(position++)) : value)
  return rows.map((row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, standIn(value)])))
}

/** `build` runs once for each `key`, so a column's `$default` must be a constant. */
function write(tx: Tx, key: string, rows: Row[], build: (on: Tx, rows: Row[]) => Preparable): Promise<unknown> {
  let run = statements.get(key)
  if (!run) {
    const placeholders = withPlaceholders(rows)
    run = prepareOnEachConnection((on: Tx) => build(on, placeholders))
    statements.set(key, run)
  }
  const values = []
  for (const row of rows) for (const name in row) if (isValue(row[name])) values.push(row[name])
  return run(tx, values)
}

interface OnConflict {
  skipExisting?: boolean
  /** Updates a row that exists instead. A table has one way to do so, since its statement is cached. */
  merge?: SQLiteInsertOnConflictDoUpdateConfig<AnySQLiteInsert>
}

export async function insertRows<Table extends SQLiteTable>(
  tx: Tx,
  table: Table,
  rows: Table['$inferInsert'][],
  { skipExisting = false, merge }: OnConflict = {},
): Promise<void> {
  const insert = (on: Tx, values: Row[]) => {
    const query = on.insert<SQLiteTable>(table).values(values)
    if (merge) return query.onConflictDoUpdate(merge)
    return skipExisting ? query.onConflictDoNothing() : query
  }
  if (rows.length === 0) return
  // Rows of different shapes could be mixed in ways without number.
  const shapes = rows.length > MAX_PREPARED_ROWS ? [] : [...new Set(rows.map(describeShape))]
  if (shapes.length !== 1) return void (await insert(tx, rows))
  const key = `insert ${getTableName(table)} ${rows.length} ${merge ? 'merge' : skipExisting} ${shapes}`
  await write(tx, key, rows, insert)
}

export async function updateRow<Table extends SQLiteTable & { id: SQLiteColumn }>(
  tx: Tx,
  table: Table,
  id: string,
  change: Partial<Table['$inferSelect']>,
): Promise<void> {
  const key = `update ${getTableName(table)} ${describeShape(change)}`
  await write(tx, key, [change, { id }], (on, [set = {}, where]) =>
    on.update<SQLiteTable>(table).set(set).where(eq(table.id, where?.id)),
  )
}

/** Makes other transactions that lock this row wait their turn. */
export async function lockRow(tx: Tx, table: SQLiteTable & { id: SQLiteColumn }, id: string): Promise<void> {
  if (!tx.isAlone) await updateRow(tx, table, id, { id })
}
