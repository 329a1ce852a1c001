import type { Point } from '#model/locator'
import { geographyFile, placeKey } from './geography.js'

export interface Place extends Point {
  key: string
  name: string
  /** A state or province code. Empty elsewhere. */
  region: string
  regionName: string
  country: string
  /** Larger for a better-known place, and below 0 for a postal code. */
  size: number
}

const NEWLINE = 10
const MAX_WORDS = 12
const MAX_BEGINNINGS = 60
const POSTAL_CODE = /(?:^|[\s,])(?:(\d{5})(?:[ -]?\d{4})?|([a-z]\d[a-z])(?:[ -]?\d[a-z]\d)?)$/i
const OTHER_COUNTRY_NAMES: Record<string, string> = { US: 'usa of america', GB: 'uk' }

const countries = new Intl.DisplayNames('en', { type: 'region' })

export function formatFullName({ name, region, regionName, country, size }: Place): string {
  if (size < 0) return name
  return (region ? [name, region] : [...new Set([name, regionName, countries.of(country)])]).filter(Boolean).join(', ')
}

export function placeAt(offset: number): Place {
  const file = geographyFile('places.tsv')
  return parse(file.toString('utf8', offset, file.indexOf(NEWLINE, offset)))
}

/** The places that a query names in full: a postal code, or a name followed by any of its region and country. */
export function placesNamed(query: string): { places: Place[]; isQualified: boolean } {
  const [, zip, canadian] = POSTAL_CODE.exec(query.trim()) ?? []
  const postal = zip ?? canadian?.toLowerCase()
  if (postal) return { places: linesBeginning(`${postal}\t`).map(parse), isQualified: true }

  const words = placeKey(query).split(' ').slice(0, MAX_WORDS)
  for (let length = words.length; length > 0; length--) {
    const named = linesBeginning(`${words.slice(0, length).join(' ')}\t`).map(parse)
    const places = within(named, words.slice(length))
    if (places.length > 0) return { places, isQualified: length < words.length }
  }
  return { places: [], isQualified: false }
}

/** The best-known places whose names begin with the query. */
export function placesBeginning(query: string): Place[] {
  const key = placeKey(query)
  if (key.length < 2) return []
  return linesBeginning(key)
    .map((line) => ({ line, size: Number(line.slice(line.lastIndexOf('\t') + 1)) }))
    .sort((a, b) => b.size - a.size)
    .slice(0, MAX_BEGINNINGS)
    .map(({ line }) => parse(line))
}

/** Whole words win, so that "MA" is Massachusetts before it is the start of Maine. */
function within(places: Place[], qualifiers: string[]): Place[] {
  if (qualifiers.length === 0) return places
  const having = (ending: string): Place[] =>
    places.filter(({ region, regionName, country }) => {
      const names = [region, regionName, country, countries.of(country), OTHER_COUNTRY_NAMES[country]]
      const text = ` ${placeKey(names.join(' '))} `
      return qualifiers.every((word) => text.includes(` ${word}${ending}`))
    })
  const whole = having(' ')
  return whole.length > 0 ? whole : having('')
}

function linesBeginning(prefix: string): string[] {
  const file = geographyFile('places.tsv')
  const text = file.toString('utf8', firstLineFrom(file, prefix), firstLineFrom(file, `${prefix}\uffff`))
  return text.split('\n').slice(0, -1)
}

/** The offset of the first line that doesn't sort before `text`, by binary search over the bytes. */
function firstLineFrom(file: Buffer, text: string): number {
  let [low, high] = [0, file.length]
  while (low < high) {
    const middle = (low + high) >> 1
    const start = middle === 0 ? 0 : file.lastIndexOf(NEWLINE, middle - 1) + 1
    const end = file.indexOf(NEWLINE, start)
    if (file.toString('utf8', start, end) < text) low = end + 1
    else high = start
  }
  return low
}

function parse(line: string): Place {
  const [key = '', name = '', region = '', regionName = '', country = '', lat, lng, size] = line.split('\t')
  return { key, name, region, regionName, country, lat: Number(lat), lng: Number(lng), size: Number(size) }
}
