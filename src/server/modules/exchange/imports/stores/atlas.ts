import type { Country } from '#model/markets'
import { looseKey } from '../rows/cells.js'

const PROVINCES = {
  Alberta: 'AB',
  'British Columbia': 'BC',
  Manitoba: 'MB',
  'New Brunswick': 'NB',
  Newfoundland: 'NL',
  'Newfoundland and Labrador': 'NL',
  'Northwest Territories': 'NT',
  'Nova Scotia': 'NS',
  Nunavut: 'NU',
  Ontario: 'ON',
  'Prince Edward Island': 'PE',
  Quebec: 'QC',
  Saskatchewan: 'SK',
  Yukon: 'YT',
}

export interface Point {
  latitude: number
  longitude: number
}

export interface PostalArea extends Point {
  country: Country
  region: string
  city: string
}

export interface Atlas {
  zoneAt(point: Point): string
  /** The code of a US state or a Canadian province. Other text comes back as it is. */
  regionCode(region: string): string
  isRegion(text: string): boolean
  postalArea(postalCode: string): PostalArea | undefined
}

/** The data sets take several megabytes, so only an import of stores loads them. */
export async function openAtlas(): Promise<Atlas> {
  const { default: zipcodes } = await import('zipcodes')
  const { default: zoneAt } = await import('@photostructure/tz-lookup')
  const regions = new Map(
    Object.entries({ ...zipcodes.states.full, ...PROVINCES }).flatMap(([name, code]) => [
      [looseKey(name), code],
      [looseKey(code), code],
    ]),
  )
  const regionCode = (region: string): string => regions.get(looseKey(region)) ?? region

  return {
    zoneAt: ({ latitude, longitude }) => zoneAt(latitude, longitude),
    regionCode,
    isRegion: (text) => regions.has(looseKey(text)),
    postalArea(written) {
      const country = /^\d/.test(written) ? 'US' : 'CA'
      const postalCode = normalizePostalCode(written, country)
      const key = /^(\d{5}(?=-|$)|[A-Z]\d[A-Z](?= |$))/.exec(postalCode)?.[0]
      const area = key ? zipcodes.lookup(key) : undefined
      // Military and some other codes are listed without a place.
      if (!area?.latitude) return undefined
      const { latitude, longitude, city, state } = area
      return { latitude, longitude, city, country, region: regionCode(state) }
    },
  }
}

/** A spreadsheet takes a ZIP code for a number, and drops its leading zeros. */
export function normalizePostalCode(written: string, country: string): string {
  if (country === 'CA') return written.replace(/^([a-z]\d[a-z])[ -]?(\d[a-z]\d)$/i, '$1 $2').toUpperCase()
  const [, zip, plusFour] = (country === 'US' && /^(\d{3,5})(?:[ -]?(\d{4}))?(?:\.0)?$/.exec(written)) || []
  return zip ? [zip.padStart(5, '0'), plusFour].filter(Boolean).join('-') : written
}
