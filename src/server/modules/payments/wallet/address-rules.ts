import { z } from 'zod'
import { COUNTRIES, MARKETS } from '#model/markets'
import { oneLine } from '#platform/one-line'

const country = z.enum(COUNTRIES)

/** The two rules that depend on the country run even when another field has failed, so a form shows every error. */
function whenReadable(field: string): (given: { value: unknown }) => boolean {
  const needed = z.object({ country, [field]: z.string() })
  return ({ value }) => needed.safeParse(value).success
}

export const addressFields = z
  .object({
    firstName: oneLine(60).min(1),
    lastName: oneLine(60).min(1),
    phoneNumber: oneLine(30)
      .nullish()
      .transform((typed) => (typed ?? '').replace(/[\s().+-]/g, '').replace(/^1(?=\d{10}$)/, ''))
      .pipe(z.string().regex(/^(\d{10})?$/, 'has 10 digits')),
    addressLine1: oneLine(100).min(1),
    addressLine2: oneLine(100)
      .nullish()
      .transform((typed) => typed || null),
    city: oneLine(60).min(1),
    countrySubdivision: oneLine(2).toUpperCase(),
    postalCode: oneLine(10).toUpperCase(),
    country,
  })
  .refine(({ country, countrySubdivision }) => MARKETS[country].regions.includes(countrySubdivision), {
    path: ['countrySubdivision'],
    error: 'is not a state or province of that country',
    when: whenReadable('countrySubdivision'),
  })
  .refine(({ country, postalCode }) => MARKETS[country].postalCode.test(postalCode), {
    path: ['postalCode'],
    error: 'is not a postal code of that country',
    when: whenReadable('postalCode'),
  })
