import { readRange } from './written-times.js'

const DAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su']
const ALL_DAY = '00:00-24:00'

/** In order, these bring the ways of writing hours down to one. */
const REWRITES: [RegExp, string][] = [
  [/<br ?\/?>/g, ';'],
  [/24 ?[/x] ?7|(always open|open all day|all day)|24 ?(hours?|hrs?|h)\b(?! ?-)( a day)?/g, ' 0:00-24:00 '],
  [/\b(12(:00)? ?)?(noon|midday)\b/g, '12p'],
  [/\b(12(:00)? ?)?midnight\b/g, '12a'],
  [/(?<=\d) ?([ap])\.? ?m\b\.?/g, '$1'],
  [/\b(daily|every ?day|all week|(7|seven) days( a week)?)\b/g, 'mo-su'],
  [/\bweekdays?\b|\bm ?[-–] ?f\b/g, 'mo-fr'],
  [/\bweekends?\b/g, 'sa-su'],
  [/\b(mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?\b\.?/g, '$1'],
  [/\b(mo|tu|we|th|fr|sa|su)(?:n|es?|d|dnes|ds|u|urs?|i|t|tur)\b/g, '$1'],
  [/\bm(?= ?[-–] ?(th|sa|su)\b)/g, 'mo'],
  [/\s*([-–—−~]|\b(to|until|till?|through|thru)\b)\s*/g, '-'],
  [/\b(open|hours|from|and|on)\b/g, ' '],
]
const TOKEN =
  /(?<days>\b(mo|tu|we|th|fr|sa|su)(?:-(mo|tu|we|th|fr|sa|su))?\b-?)|(?<closed>\b(?:closed|off|x)\b)|(?<range>\d[\d:.h]* ?[ap]?-\d(?:[\d:h]|\.\d)*(?: ?[ap]\b)?)|[^\s,;:|&/.()[\]{}"']/g

interface Run {
  days: number[]
  /** Empty is closed. */
  ranges: string[]
}

/**
 * "Mon-Fri 7am-5pm, Sat 8 to noon" in OpenStreetMap's syntax. Every word must be understood, so "7-5", "dusk" or
 * "summer only" leaves the whole unread. A day that isn't named is closed.
 */
export function readWeek(written: string): string | undefined {
  const runs = runsIn(written)
  if (!runs?.length) return undefined
  if (runs.length === 1 && runs[0]?.days.length === 0) runs.push({ days: [0, 1, 2, 3, 4, 5, 6], ranges: [] })
  if (runs.length % 2 === 1) return undefined

  // Runs of days and of times take turns, whichever comes first.
  const week: { ranges: string[]; among: number }[] = []
  for (let index = 0; index < runs.length; index += 2) {
    const pair = runs.slice(index, index + 2)
    const days = pair.flatMap((run) => run.days)
    const ranges = pair.flatMap((run) => run.ranges)
    for (const day of days) {
      // "Daily 7am-5pm, Sun closed" makes an exception, but one day with two timetables has no one meaning.
      const earlier = week[day]
      if (earlier && earlier.among <= days.length) return undefined
      week[day] = { ranges, among: days.length }
    }
  }
  // "Closed Sundays" says nothing of the other days.
  const times = DAYS.map((_, day) => week[day]?.ranges.join() ?? '')
  return times.some(Boolean) || DAYS.every((_, day) => week[day]) ? formatWeek(times) : undefined
}

/** One day's hours: `07:00-11:00,13:00-17:00`, or empty where it is closed. */
export function readDay(written: string): string | undefined {
  const [run, more] = runsIn(written)?.filter(({ days }) => days.length === 0) ?? []
  return more ? undefined : run?.ranges.join()
}

/** From each day's times, Monday first. */
export function formatWeek(times: string[]): string {
  if (times.every((each) => each === ALL_DAY)) return '24/7'
  const rules = times.flatMap((each, day) => {
    if (!each || times[day - 1] === each) return []
    const length = times.slice(day).findIndex((other) => other !== each)
    const last = length < 0 ? 6 : day + length - 1
    return [`${DAYS[day]}${last > day ? `-${DAYS[last]}` : ''} ${each}`]
  })
  return rules.join('; ') || 'off'
}

function runsIn(written: string): Run[] | undefined {
  const text = REWRITES.reduce((each, [from, to]) => each.replace(from, to), written.normalize('NFKC').toLowerCase())
  const runs: (Run & { kind: string })[] = []
  for (const { groups = {}, 2: first = '', 3: last = first } of text.matchAll(TOKEN)) {
    const range = groups.range && readRange(groups.range)
    const kind = groups.days ? 'days' : groups.closed ? 'closed' : range && 'times'
    if (!kind) return undefined
    if (runs.at(-1)?.kind !== kind) runs.push({ kind, days: [], ranges: [] })
    if (range) runs.at(-1)?.ranges.push(range)
    if (groups.days) runs.at(-1)?.days.push(...daysFrom(first, last))
  }
  // In "Sat 8am-2pm, closed Sun" the order turns, so each pair need only hold one run of days.
  const isPaired = runs.every(
    (run, index) => index % 2 === 0 || (run.kind === 'days') !== (runs[index - 1]?.kind === 'days'),
  )
  return isPaired ? runs : undefined
}

function daysFrom(first: string, last: string): number[] {
  const [start = 0, end = 0] = [first, last].map((name) => DAYS.findIndex((day) => day.toLowerCase() === name))
  return Array.from({ length: ((end - start + 7) % 7) + 1 }, (_, offset) => (start + offset) % 7)
}
