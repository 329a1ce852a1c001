export interface AddressFields {
  firstName: string
  lastName: string
  phoneNumber: string
  addressLine1: string
  addressLine2: string | null
  city: string
  countrySubdivision: string
  postalCode: string
  country: 'US' | 'CA'
}

export interface BillingAddress extends AddressFields {
  addressId: string
  type: 'billing' | 'registration'
}

/** The address for a bank card that is used once. It is kept only briefly, and so may have `lapsed`. */
export type OneTimeAddress = AddressFields | 'lapsed' | undefined

/** Postal abbreviations, with the territories and the armed forces' own. */
export const REGIONS: Record<AddressFields['country'], string[]> = {
  US: `AA AE AK AL AP AR AS AZ CA CO CT DC DE FL GA GU HI IA ID IL IN KS KY LA MA MD ME MI MN MO MP MS MT NC ND NE NH NJ
    NM NV NY OH OK OR PA PR RI SC SD TN TX UT VA VI VT WA WI WV WY`.split(/\s+/),
  CA: 'AB BC MB NB NL NS NT NU ON PE QC SK YT'.split(' '),
}
