import { ok, type Result } from '#platform/result'
import { type Invalid, invalid, type Report, type Warn, warnAbout } from '../report.js'
import { type Cell, type Fields, PLACEHOLDER, type Values } from './cells.js'
import type { TextRow } from './match-columns.js'

export interface Row<V> {
  row: number
  values: V
}

/** The rows whose cells can be read. The others are reported. */
export function readValues<F extends Fields>(rows: Iterable<TextRow>, fields: F, report: Report): Row<Values<F>>[] {
  return mapValid(rows, report, ({ row, cells }, warn) => {
    const values: Record<string, unknown> = {}
    const problems: string[] = []
    let blanked = 0
    for (const [field, text] of Object.entries(cells)) {
      // Cells are only ever matched to the kind's own fields.
      const cell = fields[field] as Cell<unknown>
      const value = text === '' ? null : cell.read(text)
      values[field] = value ?? null
      if (value !== undefined || PLACEHOLDER.test(text)) continue

      const expected = typeof cell.expected === 'string' ? cell.expected : cell.expected(text)
      const problem = `${field}: "${text.slice(0, 80)}" is not ${expected}`
      if (cell.lenient) blanked += 1
      if (cell.lenient) warn(`${problem}, so ${cell.lenient === true ? 'it counts as blank' : cell.lenient}.`)
      else problems.push(`${problem}.`)
    }
    if (blanked > 1) warn("Several of its cells can't be read. Check that none has shifted to another column.")
    return problems.length > 0 ? invalid(problems.join(' ')) : ok({ row, values: values as Values<F> })
  })
}

/** Takes each row a step further, and reports the ones that fail as skipped. */
export function mapValid<R extends { row: number }, T>(
  rows: Iterable<R>,
  report: Report,
  step: (row: R, warn: Warn) => Result<T, Invalid>,
): T[] {
  const passed: T[] = []
  for (const each of rows) {
    const outcome = step(each, warnAbout(report, each.row))
    if (outcome.ok) passed.push(outcome.value)
    else report.skipped.push({ row: each.row, reason: outcome.error.reason, lacks: outcome.error.lacks })
  }
  return passed
}
