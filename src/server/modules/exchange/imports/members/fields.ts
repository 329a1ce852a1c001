import type { Country } from '#model/markets'
import { MILLI } from '#model/stars'
import {
  type Cell,
  detail,
  emailAddress,
  identifier,
  isRounded,
  oneOf,
  text,
  type Values,
  yesOrNo,
} from '../rows/cells.js'
import { plainDigits, scaled } from '../rows/numbers.js'
import { birthday } from './birthdays.js'

const MAX_STARS = 1_000_000

const name: Cell<string> = {
  read: (given) => (given.length <= 100 ? given : undefined),
  expected: '100 letters or fewer',
}

/** In milli-Stars. */
const stars: Cell<number> = {
  expected: (given) =>
    /^\d+\.\d{3}$/.test(given)
      ? 'clear: it could be a few Stars or thousands. Write it without a thousands separator'
      : 'a number of Stars from 0 to 1,000,000',
  read(given) {
    // Nobody keeps thousandths of a point after a comma, so "1,200" is twelve hundred.
    const milliStars = /^[1-9]\d{0,2}\.\d{3}$/.test(given) ? undefined : scaled(plainDigits(given), 3)
    return milliStars !== undefined && milliStars <= MAX_STARS * MILLI ? milliStars : undefined
  },
}

const country = oneOf<Country>('the US or Canada', {
  US: 'US, USA, United States, United States of America',
  CA: 'CA, CAN, Canada',
})

/** What an export holds, in its order. */
export const ownFields = {
  email: emailAddress,
  first_name: name,
  last_name: name,
  phone: {
    read: (given) => (isRounded(given) || given.length > 40 ? undefined : detail.read(given)?.replace(/^'|\.0$/g, '')),
    expected: 'a phone number',
    lenient: true,
  } satisfies Cell<string>,
  stars,
  email_opt_in: { ...text, read: (given: string) => yesOrNo.read(given) ?? /^subscribed$/i.test(given) },
  birthday,
  country: { ...country, lenient: true },
  member_id: { ...identifier, lenient: true },
}

export const memberFields = { ...ownFields, full_name: name }

export type MemberValues = Values<typeof memberFields>
