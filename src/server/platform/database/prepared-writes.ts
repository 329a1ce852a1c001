// Plain inserts and updates whose text is written once for each table and shape.
import { eq, getTableColumns } from 'drizzle-orm'
import type {
  AnySQLiteInsert,
  SQLiteColumn,
  SQLiteInsertOnConflictDoUpdateConfig,
  SQLiteTable,
} from 'drizzle-orm/sqlite-core'
import { compile, givenAt } from './prepared.js'
import type { Tx } from './types.js'

/** A longer insert is an import's, whose every length isn't worth keeping. */
export const MAX_PREPARED_ROWS = 25

type Row = Record<string, unknown>

const statements = new WeakMap<SQLiteTable, Map<string, ReturnType<typeof compile>>>()

function statementFor(table: SQLiteTable, shape: string, build: Parameters<typeof compile>[0]) {
  const known = statements.get(table) ?? new Map()
  statements.set(table, known)
  if (!known.has(shape)) known.set(shape, compile(build))
  return known.get(shape) as ReturnType<typeof compile>
}

function givenFor(names: string[], first: number): Row {
  return Object.fromEntries(names.map((name, position) => [name, givenAt(first + position)]))
}

interface OnConflict {
  skipExisting?: boolean
  /** Updates a row that exists instead. A table has one way to do so, since its text is kept. */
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
  if (rows.length > MAX_PREPARED_ROWS) return void (await insert(tx, rows))

  const columns: Record<string, SQLiteColumn> = getTableColumns(table)
  const names = Object.keys(columns)
  const values: unknown[] = []
  for (const row of rows as Row[]) {
    for (const name of names) values.push(row[name] === undefined ? getColumnDefault(columns[name]) : row[name])
  }
  const statement = statementFor(table, `insert ${rows.length} ${merge ? 'merge' : skipExisting}`, (on) =>
    insert(
      on,
      rows.map((_, index) => givenFor(names, index * names.length)),
    ),
  )
  await statement(tx, values)
}

function getColumnDefault(column: SQLiteColumn | undefined): unknown {
  return column?.default ?? column?.defaultFn?.() ?? null
}

export async function updateRow<Table extends SQLiteTable & { id: SQLiteColumn }>(
  tx: Tx,
  table: Table,
  id: string,
  change: Partial<Table['$inferSelect']>,
): Promise<void> {
  const changed = Object.entries(change).filter(([, value]) => value !== undefined)
  const names = changed.map(([name]) => name)
  const statement = statementFor(table, `update ${names}`, (on) =>
    on
      .update<SQLiteTable>(table)
      .set(givenFor(names, 1))
      .where(eq(table.id, givenAt(0))),
  )
  await statement(tx, [id, ...changed.map(([, value]) => value)])
}
