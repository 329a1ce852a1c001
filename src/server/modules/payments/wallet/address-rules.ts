import { z } from 'zod'
import { REGIONS } from '#model/billing-address'

const text = (max: number) =>
  z
    .string()
    .trim()
    .max(max)
    .regex(/^\P{Cc}*$/u)

const POSTAL_CODES = { US: /^\d{5}(-\d{4})?$/, CA: /^[A-Z]\d[A-Z] ?\d[A-Z]\d$/ }

const country = z.enum(['US', 'CA'])

/** The two rules that depend on the country run even when another field has failed, so a form shows every error. */
function whenReadable(field: string): (given: { value: unknown }) => boolean {
  const needed = z.object({ country, [field]: z.string() })
  return ({ value }) => needed.safeParse(value).success
}

export const addressFields = z
  .object({
    firstName: text(60).min(1),
    lastName: text(60).min(1),
    phoneNumber: text(30)
      .nullish()
      .transform((typed) => (typed ?? '').replace(/[\s().+-]/g, '').replace(/^1(?=\d{10}$)/, ''))
      .pipe(z.string().regex(/^(\d{10})?$/, 'has 10 digits')),
    addressLine1: text(100).min(1),
    addressLine2: text(100)
      .nullish()
      .transform((typed) => typed || null),
    city: text(60).min(1),
    countrySubdivision: text(2).toUpperCase(),
    postalCode: text(10).toUpperCase(),
    country,
  })
  .refine(({ country, countrySubdivision }) => REGIONS[country].includes(countrySubdivision), {
    path: ['countrySubdivision'],
    error: 'is not a state or province of that country',
    when: whenReadable('countrySubdivision'),
  })
  .refine(({ country, postalCode }) => POSTAL_CODES[country].test(postalCode), {
    path: ['postalCode'],
    error: 'is not a postal code of that country',
    when: whenReadable('postalCode'),
  })
