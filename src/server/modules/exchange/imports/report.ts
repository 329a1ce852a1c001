import type { z } from 'zod'
import type { Change, Note } from '#model/imports'
import { fail } from '#platform/result'

const MAX_CHANGES = 25
/** Reasons that begin alike are of one kind. */
const KIND_LETTERS = 40

/** Each row of a file is counted once: created, updated, unchanged or skipped. */
export interface Report {
  created: number
  updated: number
  unchanged: number
  /** `lacks` names the fields whose columns would have mended the row. */
  skipped: (Note & { lacks?: string[] })[]
  warnings: Note[]
  /** The first few of each action. */
  changes: Change[]
}

/** A fault of the whole file. */
export interface Refused {
  code: 'FILE_REFUSED'
  reason: string
}

/** A fault of one row. */
export interface Invalid {
  code: 'INVALID_ROW'
  reason: string
  lacks?: string[]
}

export type Warn = (reason: string) => void

export function newReport(): Report {
  return { created: 0, updated: 0, unchanged: 0, skipped: [], warnings: [], changes: [] }
}

export function refuse(reason: string): { ok: false; error: Refused } {
  return fail({ code: 'FILE_REFUSED', reason })
}

export function invalid(reason: string, lacks?: string[]): { ok: false; error: Invalid } {
  return fail({ code: 'INVALID_ROW', reason, lacks })
}

export function warnAbout(report: Report, row: number): Warn {
  return (reason) => void report.warnings.push({ row, reason })
}

/** Counts a row. `describe` is called only for the few that are kept. */
export function tally(
  report: Report,
  row: number,
  action: Change['action'] | 'unchanged',
  describe: () => [subject: string, detail: string],
): void {
  report[action] += 1
  if (action === 'unchanged' || report[action] > MAX_CHANGES) return
  const [subject, detail] = describe()
  report.changes.push({ row, action, subject, detail })
}

/** "price: 3.50 → 3.75", for each column that differs. */
export function differences(before: Record<string, unknown>, after: Record<string, unknown>): string {
  const shown = (value: unknown): string => String(value ?? '') || '(blank)'
  return Object.keys(after)
    .filter((column) => shown(before[column]) !== shown(after[column]))
    .map((column) => `${column}: ${shown(before[column]).slice(0, 80)} → ${shown(after[column]).slice(0, 80)}`)
    .join('; ')
}

/** Advice about flags always comes last, and begins with "Try". The console has a form in their place. */
export function withoutFlags(reason: string): string {
  return reason.replace(/ Try (without )?--.*$/, '')
}

/** A few of each kind in turn, so that thousands of one fault don't hide a single row with another. */
export function sampleNotes(notes: Note[], max: number): Note[] {
  const counts = new Map<string, number>()
  const ranked = notes.flatMap((note) => {
    const kind = note.reason.replace(/"[^"]*"|\d+/g, '').slice(0, KIND_LETTERS)
    const rank = counts.get(kind) ?? 0
    counts.set(kind, rank + 1)
    return rank < max ? [{ note, rank }] : []
  })
  const chosen = ranked.sort((a, b) => a.rank - b.rank).slice(0, max)
  return chosen.map(({ note }) => note).sort((a, b) => a.row - b.row)
}

export function describeReason(error: z.ZodError): string {
  return error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ')
}
