import { holidaysClash, weekdaysClash } from './overlaps.js'
import { type HoursRule, MONTHS, parseHours, timesAfter, WEEKDAYS } from './parse-hours.js'

/** Wall-clock times, `HH:MM`. An end that isn't after its start is on the next day. */
export interface Shift {
  from: string
  to: string
}

/** Hours as an editor shows them: a usual week, and the dates that differ from it. */
export interface Timetable {
  /** Monday is 1. A day that is in several rows has all of their shifts. */
  week: (Shift & { weekdays: number[] })[]
  /** ISO dates, less than a year apart. Without a shift the day is closed. Narrower dates win, and equal ones add up. */
  holidays: { first: string; last: string; isYearly: boolean; shift: Shift | null }[]
}

const two = (number: number): string => String(number).padStart(2, '0')
const formatClock = (minutes: number): string => `${two(Math.floor(minutes / 60) % 24)}:${two(minutes % 60)}`
const toShift = ({ from, to }: HoursRule['times'][number]): Shift => ({ from: formatClock(from), to: formatClock(to) })
const capital = (name = ''): string => name.charAt(0).toUpperCase() + name.slice(1)

/** Undefined for hours that a timetable can't hold, such as a season with a week of its own. */
export function toTimetable(hours: string, thisYear: number): Timetable | undefined {
  const parsed = parseHours(hours)
  if (!parsed.ok) return undefined
  const weekly = parsed.value.filter(({ dates }) => dates.length === 0)
  const dated = parsed.value.slice(weekly.length)
  const isHoliday = ({ dates, weekdays, adds }: HoursRule): boolean =>
    dates.length > 0 &&
    weekdays.length === 0 &&
    !adds &&
    // A date field has no 29 February in most years.
    dates.every(({ from, to }) => from !== 229 && to !== 229)
  if (!dated.every(isHoliday)) return undefined

  const iso = (year: number, day: number): string => `${year}-${two(Math.floor(day / 100))}-${two(day % 100)}`
  const holidays = dated.flatMap(({ dates, times }) =>
    dates.flatMap(({ year, from, to }) =>
      (times.length > 0 ? times.map(toShift) : [null]).map((shift) => ({
        first: iso(year ?? thisYear, from),
        last: iso((year ?? thisYear) + Number(to < from), to),
        isYearly: year === undefined,
        shift,
      })),
    ),
  )
  const week = buildWeek(weekly)
  return week.length > 0 ? { week, holidays } : undefined
}

function buildWeek(rules: HoursRule[]): Timetable['week'] {
  const rows = new Map<string, Timetable['week'][number]>()
  for (let weekday = 1; weekday <= WEEKDAYS.length; weekday++) {
    const own = rules.filter(({ weekdays }) => weekdays.length === 0 || weekdays.includes(weekday))
    for (const shift of timesAfter(own).map(toShift)) {
      const row = rows.get(shift.from + shift.to) ?? { ...shift, weekdays: [] as number[] }
      if (!row.weekdays.includes(weekday)) row.weekdays.push(weekday)
      rows.set(shift.from + shift.to, row)
    }
  }
  return [...rows.values()]
}

/** A row that contradicts an earlier one of its list. */
export interface Clash {
  list: keyof Timetable
  row: number
  earlier: number
}

export function findClashes({ week, holidays }: Timetable): Clash[] {
  const toRules = (row: Partial<Timetable>): HoursRule[] => {
    const parsed = parseHours(writeHours({ week: [], holidays: [], ...row }))
    return parsed.ok ? parsed.value : []
  }
  const weekly = week.flatMap((row) => toRules({ week: [row] }))
  const dated = holidays.flatMap((row) => toRules({ holidays: [row] }))
  return [...findClashesIn('week', weekly), ...findClashesIn('holidays', dated)]
}

function findClashesIn(list: Clash['list'], rules: HoursRule[]): Clash[] {
  const clash = list === 'week' ? weekdaysClash : holidaysClash
  return rules.flatMap((rule, row) => {
    const earlier = rules.slice(0, row).findIndex((other) => clash(rule, other))
    return earlier < 0 ? [] : { list, row, earlier }
  })
}

/** Whether written hours give some weekday two openings that overlap. */
export function hasOverlappingWeek(hours: string): boolean {
  const parsed = parseHours(hours)
  const week = parsed.ok ? buildWeek(parsed.value.filter(({ dates }) => dates.length === 0)) : []
  return week.length > 1 && findClashes({ week, holidays: [] }).length > 0
}

/** In `opening_hours` syntax. */
export function writeHours({ week, holidays }: Timetable): string {
  const times = ({ from, to }: Shift): string => `${from}-${to === '00:00' ? '24:00' : to}`
  const daysByTimes = new Map<string, number[]>()
  for (let weekday = 1; weekday <= WEEKDAYS.length; weekday++) {
    const shifts = week.filter(({ weekdays }) => weekdays.includes(weekday)).map(times)
    const text = [...new Set(shifts)].sort().join(',')
    if (text) daysByTimes.set(text, [...(daysByTimes.get(text) ?? []), weekday])
  }
  return [
    ...[...daysByTimes].map(([text, weekdays]) => `${writeWeekdays(weekdays)} ${text}`),
    ...holidays.map((holiday) => `${writeDates(holiday)} ${holiday.shift ? times(holiday.shift) : 'off'}`),
  ].join('; ')
}

function writeWeekdays(weekdays: number[]): string {
  const name = (weekday: number): string => capital(WEEKDAYS[weekday - 1])
  const firsts = weekdays.filter((weekday) => !weekdays.includes(weekday - 1))
  const lasts = weekdays.filter((weekday) => !weekdays.includes(weekday + 1))
  return firsts.map((first, run) => [...new Set([first, lasts[run] ?? first])].map(name).join('-')).join(',')
}

function writeDates({ first, last, isYearly }: Timetable['holidays'][number]): string {
  const day = (date: string): string => `${capital(MONTHS[Number(date.slice(5, 7)) - 1])} ${date.slice(8)}`
  const range = (from: string, to: string): string => (from === to ? day(from) : `${day(from)}-${day(to)}`)
  if (isYearly) return range(first, last)
  const [year, lastYear] = [first.slice(0, 4), last.slice(0, 4)]
  if (year === lastYear) return `${year} ${range(first, last)}`
  // The syntax gives a range one year, so one over New Year is two.
  return `${year} ${range(first, `${year}-12-31`)},${lastYear} ${range(`${lastYear}-01-01`, last)}`
}
