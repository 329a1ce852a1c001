import type Sqlite from 'better-sqlite3'
import { CREATE_MIGRATIONS_TABLE, pendingMigrations } from './migrations.js'

export interface TableShape {
  /** Quoted, for either database. */
  table: string
  columns: string[]
  /** False for what merely opening a database writes. A target that has nothing else is empty. */
  holdsData: boolean
}

export function appliedMigrations(connection: Sqlite.Database): string[] {
  const hasAny = connection.prepare("select 1 from sqlite_schema where name = 'migrations'").get()
  return hasAny ? (connection.prepare('select name from migrations').pluck().all() as string[]) : []
}

export function migrate(writer: Sqlite.Database): void {
  // With foreign keys on, rebuilding a table silently deletes the rows that cascade from it.
  writer.pragma('foreign_keys = OFF')
  writer
    .transaction(() => {
      writer.exec(CREATE_MIGRATIONS_TABLE)
      for (const { name, sql } of pendingMigrations('sqlite', appliedMigrations(writer))) {
        writer.exec(sql)
        writer.prepare('insert into migrations (name) values (?)').run(name)
        if (writer.prepare('pragma foreign_key_check').get()) throw new Error(`${name} breaks a foreign key`)
      }
    })
    .immediate()
  writer.pragma('foreign_keys = ON')
}

/**
 * Read from the database itself, so that a copy can't miss a table. SQLite's and Litestream's own are left out, and so
 * are full-text indexes, which triggers fill.
 */
export function readTableShapes(connection: Sqlite.Database): TableShape[] {
  const names = connection
    .prepare(`select name from main.sqlite_schema join pragma_table_list list using (name)
      where list.schema = 'main' and list.type = 'table'
      and name <> 'migrations' and name not glob 'sqlite_*' and name not glob '_litestream_*'`)
    .pluck()
  const columns = connection.prepare('select name from pragma_table_info(?)').pluck()
  return names.all().map((name) => ({
    table: `"${name}"`,
    columns: columns.all(name).map((column) => `"${column}"`),
    holdsData: name !== 'facts',
  }))
}
