import { hasMarket } from '#model/markets'
import type { Atlas } from './atlas.js'
import { countryNamed } from './countries.js'
import type { StoreValues } from './fields.js'

const POSTAL_CODE = /[\s,]+(\d{4,5}(?:-\d{4})?|[a-z]\d[a-z] ?\d[a-z]\d)$/i

/** One street line, from however many columns hold its parts. */
export function joinStreet({ house_number, address, address_2 }: StoreValues): string | null | undefined {
  if (!address) return address
  return [house_number ? `${house_number} ${address}` : address, address_2].filter(Boolean).join(', ')
}

/** "1 Pier Rd, Boston, MA 02110, USA" in its parts. Only a US or Canadian address is regular enough to split. */
export function splitAddress(written: string, atlas: Atlas): StoreValues | undefined {
  const parts = written.split(/\s*[,\n]\s*/).filter(Boolean)
  const last = parts.at(-1) ?? ''
  // "CA" at the end is California far more often than Canada, and "IN" is never India.
  const country = atlas.isRegion(last) ? undefined : countryNamed(last)
  if (country && !hasMarket(country)) return undefined

  const line = (country ? parts.slice(0, -1) : parts).join(', ')
  const postalCode = POSTAL_CODE.exec(line)?.[1]
  const rest = line.replace(POSTAL_CODE, '')
  const [, before = '', region = ''] = /^(.*),? ([A-Z]{2})$/.exec(rest) ?? /^(.*), ([^,]+)$/.exec(rest) ?? []
  if (!atlas.isRegion(region)) return undefined

  const front = before.replace(/,$/, '')
  const town = atlas.postalArea(postalCode ?? '')?.city
  const isTownLast = town && !front.includes(',') && front.toLowerCase().endsWith(` ${town.toLowerCase()}`)
  const cityAt = isTownLast ? front.length - town.length : front.lastIndexOf(',') + 1
  const address = cityAt > 0 ? front.slice(0, cityAt).replace(/[, ]+$/, '') : front
  return { address, city: cityAt > 0 ? front.slice(cityAt).trim() : town, region, postal_code: postalCode, country }
}
