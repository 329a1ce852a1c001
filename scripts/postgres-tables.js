// Derives pg-core tables from the sqlite-core schema. Only migrations need them: queries use the one schema.
import { is, SQL } from 'drizzle-orm'
import * as pg from 'drizzle-orm/pg-core'
import { getTableConfig } from 'drizzle-orm/sqlite-core'

// Byte order, as in SQLite, whatever the server's locale.
const text = pg.customType({ dataType: () => 'text COLLATE "C"' })
const columnTypes = { text, integer: () => pg.bigint({ mode: 'number' }), real: () => pg.doublePrecision() }

function toColumn(column) {
  let built = columnTypes[column.getSQLType()]()
  if (column.primary) built = built.primaryKey()
  if (column.notNull) built = built.notNull()
  if (column.isUnique) built = built.unique()
  if (column.default !== undefined) built = built.default(column.mapToDriverValue(column.default))
  return built
}

export function toPostgresTables(sqliteTables) {
  const converted = new Map()
  const pick = (table, columns) => columns.map((column) => (is(column, SQL) ? column : table[column.name]))

  for (const table of sqliteTables) {
    const { name, columns, indexes, foreignKeys, checks, primaryKeys } = getTableConfig(table)
    const constraints = (self) => [
      ...primaryKeys.map((key) => pg.primaryKey({ name: `${name}_pk`, columns: pick(self, key.columns) })),
      ...checks.map((check) => pg.check(check.name, check.value)),
      ...indexes.map(({ config }) => {
        const index = (config.unique ? pg.uniqueIndex : pg.index)(config.name).on(...pick(self, config.columns))
        return config.where ? index.where(config.where) : index
      }),
      ...foreignKeys.map((key) => {
        const { columns: from, foreignTable, foreignColumns } = key.reference()
        return pg
          .foreignKey({
            name: `${name}_${from[0].name.replace(/[A-Z]/g, '_$&').toLowerCase()}_fk`,
            columns: pick(self, from),
            foreignColumns: pick(converted.get(foreignTable), foreignColumns),
          })
          .onDelete(key.onDelete ?? 'no action')
      }),
    ]
    const pgColumns = Object.fromEntries(columns.map((column) => [column.name, toColumn(column)]))
    converted.set(table, pg.pgTable(name, pgColumns, constraints))
  }
  return [...converted.values()]
}
