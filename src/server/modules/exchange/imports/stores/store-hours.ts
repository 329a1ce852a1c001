import { memoize } from '#platform/memoize'
import { fail, ok, type Result } from '#platform/result'
import type { Warn } from '../report.js'
import { type Cell, overlay, PLACEHOLDER, text } from '../rows/cells.js'
import { hours } from '../rows/hours.js'
import { formatWeek, readDay } from '../rows/written-hours.js'
import { DAY_NAMES } from '../synonyms.js'

type Day = keyof typeof DAY_NAMES
type HoursField =
  `${Day}_${'hours' | 'opens' | 'closes'}` | 'hours' | 'opens' | 'closes' | 'open_days' | 'special_hours'
type Written = Partial<Record<HoursField, string | null>>

const DAYS = Object.keys(DAY_NAMES) as Day[]
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec']
const PUBLIC_HOLIDAYS = /, ?PH\b(?= \d| off)|\bPH ?,|(?:^|[;,]) ?PH [^;]*/g
const NO_HOURS = 'so the store has no hours and takes no orders.'
const SAME_HOURS = 'so the store keeps the hours that it has.'

/** Null is a blank, and undefined a file with no column for hours. A failure says what couldn't be read. */
type Read = Result<string | null | undefined, { code: 'UNREADABLE'; what: string }>

const unreadable = (what: string): Read => fail({ code: 'UNREADABLE', what })

/** Kept as text, since they make sense only together. */
export const hoursFields = Object.fromEntries(
  [
    ...DAYS.flatMap((day) => [`${day}_hours`, `${day}_opens`, `${day}_closes`]),
    ...['opens', 'closes', 'open_days', 'special_hours'],
  ].map((field) => [field, text]),
) as Record<Exclude<HoursField, 'hours'>, Cell<string>>

const readKnownDay = memoize(5000, readDay)

/** A store's hours after its row, in OpenStreetMap's syntax, whichever columns hold them. */
export function readHours(row: Written, current: string | null, warn: Warn): string | null {
  const usual = usualHours(row, warn)
  const whole = usual.ok ? withSpecialHours(usual.value, row.special_hours, warn) : usual
  if (whole.ok) return overlay(whole.value, current, null)
  warn(`${whole.error.what}, ${current ? SAME_HOURS : NO_HOURS}`)
  return current
}

function withSpecialHours(usual: string | null | undefined, written: Written['special_hours'], warn: Warn): Read {
  if (!isGiven(written)) return ok(usual)
  if (!usual) {
    warn('special_hours: left out, since the row has no usual hours to add them to.')
    return ok(usual)
  }
  const special = specialRules(written)
  const whole = special && hours.read(`${usual}; ${special}`)
  return whole
    ? ok(whole)
    : unreadable(`special_hours: "${written.slice(0, 80)}" is not like "2027-12-24: 08:00-14:00, 2027-12-25: x"`)
}

function usualHours(row: Written, warn: Warn): Read {
  if (isGiven(row.hours)) return readWhole(row.hours, warn)

  const byDay = DAYS.map((day) => row[`${day}_hours`] ?? span(row[`${day}_opens`], row[`${day}_closes`]))
  if (byDay.some(isGiven)) {
    const [weekday, weekend] = byDay.slice(7)
    const week = byDay.slice(0, 7).map((written, day) => written ?? (day < 5 ? weekday : weekend) ?? '')
    const times = week.map((written) => (/^[-–—]?$/.test(written) ? '' : readKnownDay(written.slice(0, 200))))
    if (times.every((each) => each !== undefined)) return ok(formatWeek(times))
    const day = times.indexOf(undefined)
    return unreadable(
      `hours: "${week[day]?.slice(0, 80)}" on ${DAYS[day]} is not like "7am-5pm", "07:00-17:00" or "closed"`,
    )
  }

  const daily = span(row.opens, row.closes)
  if (isGiven(daily)) return readWhole(`${row.open_days ?? 'Mo-Su'} ${daily}`, warn)
  const columns: HoursField[] = ['hours', 'closes', 'monday_hours', 'monday_closes', 'weekday_hours', 'weekday_closes']
  return ok(columns.some((field) => field in row) ? null : undefined)
}

function readWhole(written: string, warn: Warn): Read {
  const everyday = written.replace(PUBLIC_HOLIDAYS, '')
  const read = hours.read(everyday)
  if (!read) return unreadable(`hours: "${written.slice(0, 80)}" is not ${hours.expected}`)
  if (everyday !== written) warn('hours: the rule for public holidays (PH) is left out. Give their dates instead.')
  return ok(read)
}

/** "Closed" or "24 hours" may stand in either column, or in both. */
function span(opens: string | null | undefined, closes: string | null | undefined): string | undefined {
  const [from, to] = [opens, closes].map((each) => (isGiven(each) ? each : undefined))
  if (!from || !to || (from === to && /[b-z]{3}/i.test(from))) return from ?? to
  return `${from}-${to}`
}

function isGiven(written: string | null | undefined): written is string {
  return Boolean(written) && !PLACEHOLDER.test(written ?? '')
}

/** Google's form, in which a date that comes twice has two openings. */
function specialRules(written: string): string | undefined {
  const [before, ...parts] = written.split(/(\d{4}-\d\d-\d\d) ?:/)
  const byDate = new Map<string, string[]>()
  for (let index = 0; index < parts.length; index += 2) {
    const [year, month, day] = (parts[index] ?? '').split('-')
    const times = readDay(parts[index + 1] ?? '')
    if (times === undefined) return undefined
    const date = `${year} ${MONTHS[Number(month) - 1]} ${day}`
    byDate.set(date, [...(byDate.get(date) ?? []), times || 'off'])
  }
  return before?.trim() ? undefined : [...byDate].map(([date, times]) => `${date} ${times.join()}`).join('; ')
}
