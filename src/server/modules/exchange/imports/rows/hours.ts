import { hasOverlappingWeek, hoursSchema } from '#modules/stores'
import { memoize } from '#platform/memoize'
import type { Cell } from './cells.js'
import { readWeek } from './written-hours.js'

/** "7:00-5:00" is valid syntax for 22 hours, but whoever wrote it almost surely meant the afternoon. */
const DOUBTFUL = /(?<![\d:])(0?\d|1[0-2]):\d\d ?[-–] ?([1-9]):\d\d/g

// A chain's stores share a few timetables.
const toSyntax = memoize(5000, (text: string) => {
  const isDoubtful = [...text.matchAll(DOUBTFUL)].some(([, from, to]) => Number(to) <= Number(from))
  const valid = isDoubtful ? undefined : hoursSchema.safeParse(text).data
  // In the syntax a comma adds to "Mo-Su 05:00-23:00", where a person means "Sa-Su 08:00-14:00" as an exception.
  return valid && !hasOverlappingWeek(valid) ? valid : (readWeek(text) ?? valid)
})

/** Read into OpenStreetMap's syntax, from that or from hours as people write them. */
export const hours = {
  read: (text: string) => (text.length > 2000 ? undefined : toSyntax(text)),
  expected: 'hours with one meaning, such as "Mo-Fr 06:00-20:00; Sa 07:00-14:00", "Daily 7am-5pm" or "24/7"',
} satisfies Cell<string>
