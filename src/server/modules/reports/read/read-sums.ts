import { setImmediate } from 'node:timers/promises'
import { and, between, eq, inArray, sql } from 'drizzle-orm'
import { addDays, countDays, type Report, type ReportQuery, type ReportRow, type Values } from '#model/reports'
import { readDirectory } from '#modules/stores'
import { inBatches, total } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { type Amounts, addTo, eachMeasure, zeroAmounts } from '../measures.js'
import type { Sums } from '../tables.js'

/** SQLite answers on the thread that serves checkout, so a long period is read a little at a time. */
const DAYS_A_SLICE = 14

export type Span = Pick<ReportQuery, 'from' | 'to' | 'among' | 'channel'> & { currency: string; item?: string }
export type ReadReport = (deps: Deps, query: ReportQuery) => Promise<Report>

export async function readSums<Measure extends string>(
  { db }: Deps,
  table: Sums<Measure>,
  by: 'day' | 'item',
  { from, to, among, currency, item, channel }: Span,
): Promise<Map<string, Amounts<Measure>>> {
  const matchRows = (stores: string[], first: unknown, last: unknown) =>
    and(inArray(table.storeNumber, stores), eq(table.currency, currency), between(table.day, first, last))
  const days = await db.read
    .selectDistinct({ day: table.day })
    .from(table)
    .where(matchRows([''], from, to))
    .orderBy(table.day)

  const isWanted = and(item ? eq(table.item, item) : undefined, channel && table.channel && eq(table.channel, channel))
  const sums = new Map<string, Amounts<Measure>>()
  const measures = eachMeasure(table, (measure) => total(table[measure]))
  for (const slice of inBatches(days, DAYS_A_SLICE)) {
    const found = await db.read
      .select({ ...measures, key: sql<string>`${table[by]}` })
      .from(table)
      .where(and(matchRows(among ?? [''], slice[0]?.day, slice.at(-1)?.day), isWanted))
      .groupBy(table[by])
    for (const row of found as unknown as ({ key: string } & Amounts<Measure>)[]) {
      sums.set(row.key, addTo(sums.get(row.key) ?? zeroAmounts(table), row))
    }
    await setImmediate()
  }
  return sums
}

export function sumAmounts<Measure extends string>(
  table: Sums<Measure>,
  sums: Map<string, Amounts<Measure>>,
): Amounts<Measure> {
  return [...sums.values()].reduce(addTo, zeroAmounts(table))
}

interface Layout<Measure extends string> {
  by: 'day' | 'item'
  /** The rows, in order, whether or not anything happened. By day they are the period's days. */
  keys?: readonly string[]
  derive?(amounts: Amounts<Measure>): Values
}

/** A row for each day or item, and their total. */
export async function tabulate<Measure extends string>(
  deps: Deps,
  table: Sums<Measure>,
  span: Span,
  { by, keys = by === 'day' ? listDays(span) : undefined, derive }: Layout<NoInfer<Measure>>,
): Promise<Report> {
  const sums = await readSums(deps, table, by, span)
  const toValues = (amounts: Amounts<Measure>): Values => ({ ...amounts, ...derive?.(amounts) })
  return {
    rows: (keys ?? [...sums.keys()].sort()).map((key) => ({
      key,
      values: toValues(sums.get(key) ?? zeroAmounts(table)),
    })),
    totals: toValues(sumAmounts(table, sums)),
  }
}

function listDays({ from, to }: Span): string[] {
  return Array.from({ length: countDays(from, to) }, (_, index) => addDays(from, index))
}

export const ratio = (part: number, whole: number): number | undefined => (whole === 0 ? undefined : part / whole)

export function ranked({ rows, totals }: Report, measure: keyof Values): Report {
  return { rows: rows.toSorted((a, b) => (b.values[measure] ?? 0) - (a.values[measure] ?? 0)), totals }
}

export function described({ rows, totals }: Report, describe: (key: string) => Partial<ReportRow>): Report {
  return { rows: rows.map((row) => ({ ...row, ...describe(row.key) })), totals }
}

export async function withStoreNames({ db }: Deps, report: Report): Promise<Report> {
  const { byNumber } = await readDirectory(db.read)
  return described(report, (key) => ({ name: byNumber.get(key)?.name }))
}
