import Sqlite from 'better-sqlite3'
import { readTableShapes } from './sqlite-schema.js'

export function copySqlite(source: Sqlite.Database, file: string): void {
  source.prepare('vacuum into ?').run(file)
  const copy = new Sqlite(file, { readonly: true })
  try {
    const verdict = copy.pragma('integrity_check', { simple: true })
    if (verdict !== 'ok') throw new Error(`The database is damaged: ${verdict}`)
  } finally {
    copy.close()
  }
}

export function fillSqlite(file: string, sourceFile: string): boolean {
  const target = new Sqlite(file)
  const fill = target.transaction(() => {
    const tables = readTableShapes(target)
    const hasRows = (table: string): unknown => target.prepare(`select 1 from main.${table}`).get()
    if (tables.some(({ table, holdsData }) => holdsData && hasRows(table))) return false
    for (const { table, columns } of tables) {
      target.exec(`delete from main.${table}; insert into main.${table} select ${columns.join()} from source.${table}`)
    }
    return true
  })
  try {
    target.pragma('foreign_keys = OFF')
    target.pragma('synchronous = FULL')
    target.prepare('attach ? as source').run(sourceFile)
    return fill.immediate()
  } finally {
    target.close()
  }
}
