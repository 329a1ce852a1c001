import { setImmediate } from 'node:timers/promises'
import { and, desc, gte, inArray, lt, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core'
import { JOINERS, matcherFor, searchWords } from '../text.js'
import type { Reader } from './types.js'

/** Sorts after any character that a name holds. */
const LAST_CHARACTER = '\u{10FFFF}'
const MAX_WORDS = 12
/** Few enough that a checkout which waits behind them doesn't notice. */
const ROWS_PER_SLICE = 2000
/** Past these, a search needs more words. */
const MAX_FOUND = 2000

/** Whether text that is ASCII, or was stored folded, holds each typed word. Nothing typed is no condition. */
export function contains(text: SQLWrapper, typed: string): SQL | undefined {
  const bare = JOINERS.reduce(
    (inner, joiner) => sql`replace(${inner}, ${sql.raw(`'${joiner.replace("'", "''")}'`)}, '')`,
    sql`lower(${text})`,
  )
  const words = searchWords(typed).slice(0, MAX_WORDS)
  // Having the letters in order is much quicker to test, and rules out most rows.
  const has = (word: string): SQL =>
    sql`(lower(${text}) like ${`%${[...word].join('%')}%`} and ${bare} like ${`%${word}%`})`
  return typed && words.length === 0 ? sql`1 = 0` : and(...words.map(has))
}

/** It is a range, which an index can answer. */
export function beginsWith(text: SQLWrapper, start: string): SQL {
  return sql`${text} between ${start} and ${start + LAST_CHARACTER}`
}

/** A table's rows, as a search box sees them. */
export interface Searchable {
  id: SQLiteColumn
  /** The highest come first. In a large table it needs an index. The default is `id`. */
  order?: SQLiteColumn
  texts: SQLWrapper[]
}

export interface SearchOptions {
  where?: SQL
  /** It stops once it has found this many. */
  limit?: number
  /** It looks no further back than about this many rows. */
  reach?: number
}

/**
 * The condition for the first rows that hold each typed word, by the same rule as `hasWords`. No index helps, so other
 * requests get a turn between slices. Neither database can fold text, so they only rule out the plain ASCII that can't match.
 */
export async function searchRows(
  reader: Reader,
  { id, order = id, texts }: Searchable,
  typed: string,
  { where, limit = MAX_FOUND, reach = Infinity }: SearchOptions = {},
): Promise<SQL | undefined> {
  if (!typed) return undefined
  const text = sql`(${sql.join(texts, sql` || ' ' || `)})`
  const mayMatch = and(
    where,
    or(...texts.map((each) => sql`length(${each}) <> octet_length(${each})`), contains(text, typed)),
  )
  const matches = matcherFor(typed)
  const wanted = Math.min(limit, MAX_FOUND)

  const found = new Set<string>()
  let isOlder: SQL | undefined
  for (let passed = 0; passed < reach && found.size < wanted; passed += ROWS_PER_SLICE) {
    const ordered = reader.select({ order }).from(id.table).where(isOlder).orderBy(desc(order))
    const edge = await ordered
      .limit(1)
      .offset(ROWS_PER_SLICE - 1)
      .get()
    const rows = await reader
      .select({ id, text: sql<string>`${text}` })
      .from(id.table)
      .where(and(isOlder, edge && gte(order, edge.order), mayMatch))
      .orderBy(desc(order), desc(id))
    for (const row of rows) if (found.size < wanted && matches(row.text)) found.add(String(row.id))
    if (!edge) break
    isOlder = lt(order, edge.order)
    await setImmediate()
  }
  return inArray(id, [...found])
}
