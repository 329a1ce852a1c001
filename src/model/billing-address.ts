import type { Country } from './markets.js'

export interface AddressFields {
  firstName: string
  lastName: string
  phoneNumber: string
  addressLine1: string
  addressLine2: string | null
  city: string
  countrySubdivision: string
  postalCode: string
  country: Country
}

export interface BillingAddress extends AddressFields {
  addressId: string
  type: 'billing' | 'registration'
}

/** The address for a bank card that is used once. It is kept only briefly, and so may have `lapsed`. */
export type OneTimeAddress = AddressFields | 'lapsed' | undefined
