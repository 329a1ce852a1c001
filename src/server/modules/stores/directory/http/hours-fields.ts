import type { Fields } from '#http/editor/fields'
import { type Draft, toCheckboxValue } from '#model/draft'
import { DAY } from '#platform/clock'
import { parseHours } from '../parse-hours.js'
import { hoursSchema } from '../schema.js'
import { findClashes, hasOverlappingWeek, type Shift, type Timetable, toTimetable, writeHours } from '../timetable.js'

const WEEKDAYS = ['1', '2', '3', '4', '5', '6', '7']
const MODES = ['none', 'week', 'always', 'text'] as const
const USUAL_WEEK = [{ days: WEEKDAYS, from: '07:00', to: '18:00' }]

export function hoursDraft(hours: string | null, now: number): { [name: string]: Draft } {
  if (!hours) return { mode: 'none', week: USUAL_WEEK }
  const timetable = toTimetable(hours, new Date(now).getUTCFullYear())
  if (!timetable) return { mode: 'text', text: hours, week: USUAL_WEEK }
  return {
    mode: hours === '24/7' ? 'always' : 'week',
    text: hours,
    week: timetable.week.map(({ weekdays, from, to }) => ({ days: weekdays.map(String), from, to })),
    holidays: timetable.holidays.map(({ first, last, isYearly, shift }) => ({
      first,
      last: last === first ? '' : last,
      isYearly: toCheckboxValue(isYearly),
      ...shift,
    })),
  }
}

export function readHours(fields: Fields): string | null {
  const words = fields.t.editor.hours
  const mode = fields.choice('mode', MODES) ?? 'none'
  if (mode === 'none') return null
  if (mode === 'always') return '24/7'
  if (mode === 'text') {
    const text = fields.required('text', 2000)
    const parsed = parseHours(text)
    if (!parsed.ok) fields.refuse('text', words.unreadable(parsed.error.near))
    else if (hasOverlappingWeek(text)) fields.refuse('text', words.overlappingRules)
    return text
  }

  const mistakes = Object.keys(fields.errors).length
  const week = fields.rows('week', { min: 1, max: 28 }).map((row) => {
    const weekdays = row.ticks('days', WEEKDAYS).map(Number)
    if (weekdays.length === 0) row.refuse('days', words.needsDays)
    return { weekdays, ...readShift(row) }
  })
  const holidays = fields.rows('holidays', { min: 0, max: 40 }).map(readHoliday)
  const hours = writeHours({ week, holidays })
  if (Object.keys(fields.errors).length > mistakes) return hours

  if (!hoursSchema.safeParse(hours).success) fields.refuse('holidays', words.tooMany)
  for (const { list, row, earlier } of findClashes({ week, holidays })) {
    fields.refuse(`${list}.${row}.${list === 'week' ? 'days' : 'first'}`, words[list].clash(earlier + 1))
  }
  return hours
}

function readShift(row: Fields): Shift {
  function time(name: string): string {
    const text = row.text(name, 5)
    if (!/^([01]\d|2[0-3]):[0-5]\d$/.test(text)) row.refuse(name, row.t.editor.hours.needsTime)
    return text
  }
  return { from: time('from'), to: time('to') }
}

function readHoliday(row: Fields): Timetable['holidays'][number] {
  const words = row.t.editor.hours
  function date(name: string): string {
    const text = row.text(name, 10)
    if (!/^\d{4}-\d\d-\d\d$/.test(text) || !new Date(text).toJSON()?.startsWith(text)) row.refuse(name, words.needsDate)
    return text
  }
  const first = date('first')
  const last = row.isOn('last') ? date('last') : first
  const days = (Date.parse(last) - Date.parse(first)) / DAY
  if (days < 0 || days >= 365) row.refuse('last', words.needsRange)
  return {
    first,
    last,
    isYearly: row.isOn('isYearly'),
    shift: row.isOn('from') || row.isOn('to') ? readShift(row) : null,
  }
}
