import { type Report, warnAbout } from '../report.js'
import type { Cell } from '../rows/cells.js'
import type { Row } from '../rows/read-values.js'

const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const ISO = /^(?:\d{4}[-/.]|--)(\d\d?)[-/.](\d\d?)(?:[T ].*)?$/
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)(?:[-/.]\d{2,4})?(?: .*)?$/
const NAMED =
  /^(?:(\d\d?)(?:st|nd|rd|th)?[- ]([a-z]{3,})\.?|([a-z]{3,})\.?[- ](\d\d?)(?:st|nd|rd|th)?)(?:,?[- ]\d{2,4})?$/i

/** As `MM-DD`, or as `3/4` where the order of day and month is for `settleBirthdays` to decide. */
export const birthday: Cell<string> = {
  expected: 'a date such as 1990-03-14',
  lenient: true,
  read(given) {
    const [, first, second] = YEAR_LAST.exec(given) ?? []
    if (first) return (monthDay(first, second) ?? monthDay(second, first)) && `${Number(first)}/${Number(second)}`
    const [, month, day] = ISO.exec(given) ?? []
    if (month) return monthDay(month, day)
    const [, dayBefore, after, name = after, dayAfter] = NAMED.exec(given.toLowerCase()) ?? []
    return name && monthDay(MONTHS.findIndex((each) => each.startsWith(name)) + 1, dayBefore ?? dayAfter)
  },
}

/** 03/04 is March to some and April to others. It is read only where the file's other dates all show one order. */
export function settleBirthdays(rows: Row<{ birthday?: string | null }>[], report: Report): void {
  const undecided = rows.flatMap(({ row, values }) => {
    const [first, second] = values.birthday?.split('/') ?? []
    return second ? [{ row, values, monthFirst: monthDay(first, second), dayFirst: monthDay(second, first) }] : []
  })
  const [order, rival] = (['monthFirst', 'dayFirst'] as const).filter((each) => undecided.every((date) => date[each]))

  for (const { row, values, ...read } of undecided) {
    const written = values.birthday
    const [only, another] = new Set(order && !rival ? [read[order]] : Object.values(read).filter(Boolean))
    values.birthday = another ? null : only
    if (another) warnAbout(report, row)(`birthday: ${written} could be either of two days, so it counts as blank.`)
  }
}

function monthDay(month: string | number | undefined, day: string | undefined): string | undefined {
  const date = new Date(Date.UTC(2000, Number(month) - 1, Number(day)))
  const exists = date.getUTCMonth() + 1 === Number(month) && date.getUTCDate() === Number(day)
  return exists ? date.toISOString().slice(5, 10) : undefined
}
