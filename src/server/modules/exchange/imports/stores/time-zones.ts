import { isTimeZone } from '#modules/stores'
import { memoize } from '#platform/memoize'
import type { Cell } from '../rows/cells.js'

/** A `band` such as "Mountain" holds several zones, which differ in daylight saving time. */
export interface WrittenZone {
  name: string
  isBand: boolean
}

const BANDS: [RegExp, string][] = [
  [/\bnewfoundland|\bN[SD]T\b/i, 'America/St_Johns'],
  [/\batlantic\b(?!\/)|\bA[SD]T\b/i, 'America/Halifax'],
  [/\beastern\b|\bE[SD]?T\b/i, 'America/New_York'],
  [/\bcentral\b|\bC[SD]?T\b/i, 'America/Chicago'],
  [/\barizona/i, 'America/Phoenix'],
  [/\bmountain\b|\bM[SD]?T\b/i, 'America/Denver'],
  [/\bpacific\b(?!\/)|\bP[SD]?T\b/i, 'America/Los_Angeles'],
  [/\balaska|\bAK[SD]?T\b/i, 'America/Anchorage'],
  [/\bhawaii|\bHST\b/i, 'Pacific/Honolulu'],
]

const readKnownZone = memoize(2000, readZone)

export const timeZone: Cell<WrittenZone> = {
  read: (written) => readKnownZone(written.slice(0, 100)),
  expected: 'a time zone such as America/Chicago',
  lenient: 'the zone at its coordinates is used',
}

/** Only a zone named after a place knows daylight saving time, so "GMT-05:00" doesn't count. */
function readZone(written: string): WrittenZone | undefined {
  const spellings = [written, written.replace(/\s*\/\s*/g, '/').replace(/(?<=\/.*[a-z]) (?=[a-z])/gi, '_')]
  const name = spellings
    .flatMap((each) => each.match(/[a-z]+\/[\w/+-]+|^UTC$/gi) ?? [])
    .find((each) => isTimeZone(each))
  if (name && (name === written || !name.startsWith('Etc/'))) {
    const listed = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone
    return { name: listed.toLowerCase() === name.toLowerCase() ? listed : name, isBand: false }
  }
  const band = BANDS.find(([words]) => words.test(written))
  return band && { name: band[1], isBand: true }
}

const winterTime = memoize(500, (timeZone: string) => new Date('2025-01-15').toLocaleString('en', { timeZone }))

/** A band settles which side of a border a store is on. Outside the US and Canada, its name means something else. */
export function chooseZone({ name, isBand }: WrittenZone, onMap: string, country: string): string {
  if (!isBand) return name
  const isNorthAmerican = country === 'US' || country === 'CA'
  return isNorthAmerican && winterTime(name) !== winterTime(onMap) ? name : onMap
}
