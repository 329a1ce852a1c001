import { looseKey } from '../rows/cells.js'

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
const OTHER_NAMES = {
  US: 'USA, United States of America, America, US of A',
  CA: 'CAN',
  GB: 'UK, GBR, Great Britain, England, Scotland, Wales, Northern Ireland',
  MX: 'MEX',
  AU: 'AUS',
  AE: 'UAE',
  KR: 'Korea, Republic of Korea',
  NL: 'Holland, The Netherlands',
  TR: 'Turkey',
  CZ: 'Czech Republic',
  HK: 'Hong Kong',
}

/** Node 20 has the property, and later releases the method. */
type ZonedLocale = Intl.Locale & { timeZones?: string[]; getTimeZones?(): string[] | undefined }

let known: { byName: Map<string, string>; byZone: Map<string, string | undefined> } | undefined

export function countryNamed(name: string): string | undefined {
  known ??= listCountries()
  return known.byName.get(name) ?? known.byName.get(looseKey(name))
}

export function countryOfZone(timeZone: string): string | undefined {
  known ??= listCountries()
  if (!known.byZone.has(timeZone)) {
    // Intl lists each zone under only one of its names.
    const listedAs = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone
    known.byZone.set(timeZone, known.byZone.get(listedAs))
  }
  return known.byZone.get(timeZone)
}

function listCountries(): NonNullable<typeof known> {
  const byName = new Map(
    Object.entries(OTHER_NAMES).flatMap(([code, names]) => names.split(',').map((name) => [looseKey(name), code])),
  )
  const byZone = new Map<string, string | undefined>()
  for (const code of LETTERS.flatMap((first) => LETTERS.map((second) => first + second))) {
    const locale: ZonedLocale = new Intl.Locale(`und-${code}`)
    const zones = locale.getTimeZones?.() ?? locale.timeZones ?? []
    // A retired code resolves to its successor.
    if (locale.region !== code || zones.length === 0) continue
    // In its own language too, and in those of Canada and the US.
    const names = [locale.maximize().language, 'es', 'fr', 'en'].map((language) =>
      new Intl.DisplayNames(language, { type: 'region' }).of(code),
    )
    for (const name of [...names, code]) byName.set(looseKey(name ?? code), code)
    byName.set(code, code)
    for (const zone of zones) byZone.set(zone, code)
  }
  return { byName, byZone }
}
