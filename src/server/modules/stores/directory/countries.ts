import { inArray } from 'drizzle-orm'
import { COUNTRIES, type Country, MARKETS } from '#model/markets'
import type { Currency } from '#model/money'
import type { Settings } from '#modules/settings'
import type { Reader } from '#platform/database/index'
import { stores } from './tables.js'

/** Those of the members' countries in which the chain has a store. */
export async function countriesServed(reader: Reader): Promise<Country[]> {
  const rows = await reader
    .selectDistinct({ country: stores.country })
    .from(stores)
    .where(inArray(stores.country, [...COUNTRIES]))
  return COUNTRIES.filter((country) => rows.some((row) => row.country === country))
}

/** For someone or something of which nothing says otherwise. */
export function homeCountry(reader: Reader, { defaultCountry }: Settings): Promise<Country> {
  return nearestServed(reader, defaultCountry)
}

/** A card pays only in its own currency, so a new one gets its country's only if some store takes that. */
export async function spendableCurrency(reader: Reader, country: Country): Promise<Currency> {
  return MARKETS[await nearestServed(reader, country)].currency
}

async function nearestServed(reader: Reader, country: Country): Promise<Country> {
  const served = await countriesServed(reader)
  return served.includes(country) ? country : (served[0] ?? country)
}
