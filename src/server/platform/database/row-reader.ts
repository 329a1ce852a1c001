import { Column, is, SQL } from 'drizzle-orm'
import type { SelectedFieldsOrdered } from 'drizzle-orm/sqlite-core'

type Row = Record<string, unknown>

/**
 * Turns the driver's arrays into rows as Drizzle does, but works out how to read each column only once.
 * Undefined for a selection with nested objects, which is left to Drizzle.
 */
export function rowReaderFor(fields: SelectedFieldsOrdered): ((values: unknown[]) => Row) | undefined {
  const columns = fields.flatMap(({ path: [name = '', ...nested], field }) => {
    const decoder = is(field, SQL) ? Reflect.get(field, 'decoder') : is(field, Column) && field
    return decoder && nested.length === 0 ? { name, decoder } : []
  })
  if (columns.length < fields.length) return undefined
  // Copies of one object share a shape, which V8 reads faster than objects that grew a key at a time.
  const blank: Row = Object.fromEntries(columns.map(({ name }) => [name, null]))

  return (values) => {
    const row = { ...blank }
    let position = 0
    for (const { name, decoder } of columns) {
      const value = values[position++]
      if (value !== null) row[name] = decoder.mapFromDriverValue(value)
    }
    return row
  }
}
