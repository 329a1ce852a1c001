import type { Locale } from './locale.js'
import type { Country } from './markets.js'

export interface Member {
  id: string
  email: string
  firstName: string
  lastName: string
  emailConfirmed: boolean
  country: Country
  /** Null for an imported member who has yet to sign in. */
  locale: Locale | null
}

export interface EmailOptIns {
  brand: boolean
  general: boolean
  personalized: boolean
}

/** Where a member lands when nothing says otherwise. */
export const MEMBER_HOME = '/account/for-you'

/** In characters. */
export const PASSWORD_LENGTH = { min: 8, max: 128 }
