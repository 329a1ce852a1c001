import { isDeepStrictEqual } from 'node:util'
import type { HoursRule } from './parse-hours.js'

type Dates = HoursRule['dates']
type Times = HoursRule['times']

/** A range over New Year is two. */
const unwrap = (dates: Dates): Dates =>
  dates.flatMap((range) =>
    range.from <= range.to
      ? range
      : [
          { ...range, to: 1231 },
          { ...range, from: 101 },
        ],
  )

/** By their days of the year, whichever years they are in. */
function isWithin(inner: Dates, outer: Dates): boolean {
  return unwrap(inner).every(({ from, to }) => unwrap(outer).some((range) => range.from <= from && to <= range.to))
}

const isYearly = (dates: Dates): boolean => dates.every(({ year }) => year === undefined)

/** It has only some of the other's days, or the same days in only one year. */
function isNarrower(one: Dates, other: Dates): boolean {
  return isWithin(one, other) && (!isWithin(other, one) || (!isYearly(one) && isYearly(other)))
}

const isSame = (one: Dates, other: Dates): boolean => isDeepStrictEqual(one, other)

function shareDay(one: Dates, other: Dates): boolean {
  return unwrap(one).some(({ year, from, to }) =>
    unwrap(other).some((range) => from <= range.to && range.from <= to && (!year || (range.year ?? year) === year)),
  )
}

function timesOverlap(one: Times, other: Times): boolean {
  return one.some(({ from, to }) => other.some((time) => from < time.to && time.from < to))
}

const areTwoOpenings = (one: Times, other: Times): boolean =>
  one.length > 0 && other.length > 0 && !timesOverlap(one, other)

/**
 * The rules in the order in which they apply. In the syntax the last rule wins, but nobody means a holiday to be undone
 * by a season that was added after it, or a morning by the same date's afternoon.
 */
export function putNarrowerLast(rules: HoursRule[]): HoursRule[] {
  let ordered: HoursRule[] = []
  for (const rule of rules) {
    const rivals = rule.adds || rule.dates.length === 0 ? [] : ordered.filter(({ dates }) => dates.length > 0)
    const narrower = rivals.filter(({ dates, weekdays }) => weekdays.length === 0 && isNarrower(dates, rule.dates))
    const twins = rivals.filter(
      ({ dates, weekdays }) => isSame(dates, rule.dates) && isDeepStrictEqual(weekdays, rule.weekdays),
    )
    const kept = twins.flatMap(({ times }) => times).filter((time) => areTwoOpenings([time], rule.times))
    const whole = { ...rule, times: [...kept, ...rule.times].sort((a, b) => a.from - b.from) }
    ordered = [...ordered.filter((each) => !narrower.includes(each) && !twins.includes(each)), whole, ...narrower]
  }
  return ordered
}

/** Two rules for the week clash where they overlap on a day: one of them was meant to replace the other there. */
export function weekdaysClash(one: HoursRule, other: HoursRule): boolean {
  return one.weekdays.some((day) => other.weekdays.includes(day)) && timesOverlap(one.times, other.times)
}

/** Whether two rules for dates say different things of one day, with neither an exception to the other. */
export function holidaysClash(one: HoursRule, other: HoursRule): boolean {
  if (!shareDay(one.dates, other.dates) || isDeepStrictEqual(one.times, other.times)) return false
  if (isSame(one.dates, other.dates)) return !areTwoOpenings(one.times, other.times)
  return !isNarrower(one.dates, other.dates) && !isNarrower(other.dates, one.dates)
}
