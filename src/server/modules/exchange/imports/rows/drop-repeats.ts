import { isDeepStrictEqual } from 'node:util'
import { type Report, warnAbout } from '../report.js'
import type { Row } from './read-values.js'

/** Keeps one row for each key: the fuller, else the first. The others change nothing, and are counted so. */
export function dropRepeats<R extends Row<object>>(
  rows: R[],
  report: Report,
  noun: string,
  getKey: (row: R) => string | null | undefined,
): R[] {
  const kept = new Map<string | R, R>()
  for (const each of rows) {
    const key = getKey(each) ?? each
    const earlier = kept.get(key)
    const [winner, loser] = earlier && fullness(earlier) >= fullness(each) ? [earlier, each] : [each, earlier]
    kept.set(key, winner)
    if (!loser) continue

    report.unchanged += 1
    const differing = differingFields(winner.values, loser.values)
    if (differing.length === 0) continue
    const warn = warnAbout(report, loser.row)
    warn(`Row ${winner.row} describes the same ${noun} differently (${differing.join(', ')}), and is kept.`)
  }
  return [...kept.values()]
}

function differingFields<V extends object>(one: V, other: V): (keyof V)[] {
  const fields = Object.keys({ ...one, ...other }) as (keyof V)[]
  return fields.filter((field) => !isDeepStrictEqual(one[field], other[field]))
}

function fullness({ values }: Row<object>): number {
  return Object.values(values).filter((value) => value !== null).length
}
