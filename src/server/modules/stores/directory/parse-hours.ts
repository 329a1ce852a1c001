import { fail, ok, type Result } from '#platform/result'

/** One `;`-separated rule of OpenStreetMap's `opening_hours`. The last rule that matches a day decides it. */
export interface HoursRule {
  /** Inclusive ranges of `month * 100 + day`, in the given year or in every one. Empty is any date. */
  dates: { year?: number; from: number; to: number }[]
  /** Monday is 1. Empty is any day. */
  weekdays: number[]
  /** Minutes from the day's midnight. An end past 1,440 is on the next day. Empty is closed. */
  times: { from: number; to: number }[]
  /** Written after a comma: it adds to the rules before it instead of replacing them. */
  adds: boolean
}

type Unreadable = { code: 'INVALID_HOURS'; near: string }

export const WEEKDAYS = ['mo', 'tu', 'we', 'th', 'fr', 'sa', 'su']
export const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const MAX_MONTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
const MINUTES_A_DAY = 1440

const WEEKDAY = `(${WEEKDAYS.join('|')})`
const MONTH = `(${MONTHS.join('|')})`
const DAY_OF_MONTH = String.raw`(\d{1,2})(?![\d:])`
const DATES = new RegExp(
  String.raw`^(?:(\d{4}) )?${MONTH}(?: ${DAY_OF_MONTH})?(?:-(?:${MONTH}(?: ${DAY_OF_MONTH})?|${DAY_OF_MONTH}))?(?:,|:? |$)`,
)
const DAYS = new RegExp(`^${WEEKDAY}(?:-${WEEKDAY})?(?:,|:? |$)`)
const TIMES = /^(\d{1,2}):([0-5]\d)-(\d{1,2}):([0-5]\d)(?:,|$)/
const ADDED_RULE = /(?<=:\d\d|off|closed),(?=[a-z]|\d{4} )/

export function parseHours(text: string): Result<HoursRule[], Unreadable> {
  const tidy = text
    .toLowerCase()
    .replace(/[–—]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/ ?([,;-]) ?/g, '$1')
    .trim()

  const rules: HoursRule[] = []
  for (const sequence of tidy.split(';').filter(Boolean)) {
    for (const [index, source] of sequence.split(ADDED_RULE).entries()) {
      const rule = parseRule(source, index > 0)
      if (!rule) return fail({ code: 'INVALID_HOURS', near: source })
      rules.push(rule)
    }
  }
  return rules.length > 0 ? ok(rules) : fail({ code: 'INVALID_HOURS', near: text })
}

/** A day's times, given the rules that match it. */
export function timesAfter(rules: HoursRule[]): HoursRule['times'] {
  let times: HoursRule['times'] = []
  for (const rule of rules) times = rule.adds && rule.times.length > 0 ? [...times, ...rule.times] : rule.times
  return times
}

function parseRule(source: string, adds: boolean): HoursRule | undefined {
  let rest = source === '24/7' ? '00:00-24:00' : source
  function* take(pattern: RegExp): Generator<RegExpExecArray> {
    for (let match = pattern.exec(rest); match; match = pattern.exec(rest)) {
      rest = rest.slice(match[0].length)
      yield match
    }
  }
  const dates = [...take(DATES)].map(toDates)
  const weekdays = [...take(DAYS)].flatMap(toWeekdays)
  const times = [...take(TIMES)].map(toTimes)

  const isWhole = times.length > 0 ? rest === '' : rest === 'off' || rest === 'closed'
  if (!isWhole || !dates.every(isDefined) || !times.every(isDefined)) return undefined
  return { dates, weekdays, times, adds }
}

function isDefined<T>(value: T | undefined): value is T {
  return value !== undefined
}

function toDates([, year, month = '', day, toMonth = month, toDay, sameMonthDay]: RegExpExecArray) {
  const from = monthAndDay(month, day ?? '1')
  const to = monthAndDay(toMonth, toDay ?? sameMonthDay ?? (toMonth === month ? day : undefined))
  if (!from || !to || (to < from && (year || sameMonthDay))) return undefined
  return { year: year ? Number(year) : undefined, from, to }
}

/** Without a day, the month's last. */
function monthAndDay(monthName: string, dayText: string | undefined): number | undefined {
  const month = MONTHS.indexOf(monthName)
  const longest = MAX_MONTHS[month] ?? 0
  const day = dayText ? Number(dayText) : longest
  return day >= 1 && day <= longest ? (month + 1) * 100 + day : undefined
}

function toWeekdays([, first = '', last = first]: RegExpExecArray): number[] {
  const start = WEEKDAYS.indexOf(first)
  const length = ((WEEKDAYS.indexOf(last) - start + 7) % 7) + 1
  return Array.from({ length }, (_, offset) => ((start + offset) % 7) + 1)
}

function toTimes([, fromHour, fromMinute, toHour, toMinute]: RegExpExecArray) {
  const from = Number(fromHour) * 60 + Number(fromMinute)
  const written = Number(toHour) * 60 + Number(toMinute)
  const to = written <= from ? written + MINUTES_A_DAY : written
  return from < MINUTES_A_DAY && to - from <= MINUTES_A_DAY ? { from, to } : undefined
}
