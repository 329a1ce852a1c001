import Sqlite from 'better-sqlite3'
import type pg from 'pg'
import { migrate, readTableShapes } from './sqlite-schema.js'

/** Few enough that a batch of uploaded pictures fits in memory. */
const BATCH_ROWS = 250

/** `client` has just begun a transaction, whose snapshot is the moment that is copied. */
export async function copyPostgres(client: pg.PoolClient, file: string): Promise<void> {
  await client.query('set transaction isolation level repeatable read, read only')
  const copy = new Sqlite(file)
  try {
    migrate(copy)
    copy.exec('pragma foreign_keys = OFF; begin')
    for (const { table, columns } of readTableShapes(copy)) {
      const insert = copy.prepare(`insert into ${table} values (${columns.map(() => '?').join()})`)
      copy.exec(`delete from ${table}`)
      await client.query(`declare copied cursor for select ${columns.join()} from ${table}`)
      for (let count = BATCH_ROWS; count === BATCH_ROWS; ) {
        const { rows } = await client.query({ text: `fetch ${BATCH_ROWS} from copied`, rowMode: 'array' })
        for (const row of rows) insert.run(row)
        count = rows.length
      }
      await client.query('close copied')
    }
    copy.exec('commit')
  } finally {
    copy.close()
  }
}

export async function fillPostgres(client: pg.PoolClient, sourceFile: string): Promise<boolean> {
  const source = new Sqlite(sourceFile, { readonly: true })
  try {
    const tables = readTableShapes(source)
    const hasRows = tables.filter(({ holdsData }) => holdsData).map(({ table }) => `exists (select from ${table})`)
    const isEmpty = async (): Promise<boolean> =>
      (await client.query(`select where ${hasRows.join(' or ')}`)).rowCount === 0

    // The first look spares a database that is in use the lock.
    if (!(await isEmpty())) return false
    await client.query(`lock table ${tables.map(({ table }) => table).join()}`)
    if (!(await isEmpty())) return false

    await withoutForeignKeys(client, async () => {
      for (const { table } of tables) await fillTable(client, source, table)
    })
    for (const { table } of tables) await client.query(`analyze ${table}`)
    return true
  } finally {
    source.close()
  }
}

async function fillTable(client: pg.PoolClient, source: Sqlite.Database, table: string): Promise<void> {
  const insert = `insert into ${table} select * from json_populate_recordset(null::${table}, $1)`
  const batch: unknown[] = []
  const flush = () => client.query(insert, [JSON.stringify(batch.splice(0))])

  await client.query(`delete from ${table}`)
  for (const row of source.prepare(`select * from ${table}`).iterate()) {
    if (batch.push(row) === BATCH_ROWS) await flush()
  }
  await flush()
}

/** Tables can then be filled in any order. Putting the keys back checks every row. */
async function withoutForeignKeys(client: pg.PoolClient, work: () => Promise<void>): Promise<void> {
  const { rows: keys } = await client.query<{ owner: string; name: string; definition: string }>(`
    select conrelid::regclass::text as owner, quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
    from pg_constraint
    where contype = 'f' and connamespace = (select oid from pg_namespace where nspname = current_schema())`)

  for (const { owner, name } of keys) await client.query(`alter table ${owner} drop constraint ${name}`)
  await work()
  for (const { owner, name, definition } of keys) {
    await client.query(`alter table ${owner} add constraint ${name} ${definition}`)
  }
}
