import type { ReactElement } from 'react'
import type { AddressFields } from '#model/billing-address'
import { type Country, MARKETS } from '#model/markets'
import { usePage } from '#views/context'
import { Options, SelectField, TextField } from '#views/ui/field'

type Name = keyof AddressFields

export interface TypedAddress {
  values: Partial<Record<Name, string | null>>
  errors?: Record<string, string>
}

export function AddressInputs(): ReactElement {
  const words = usePage().t.wallet.address
  const labelled = (name: Name) => ({ name, label: words.labels[name] })
  const text = (name: Name, autoComplete: string, maxLength: number) => ({
    ...labelled(name),
    autoComplete: `billing ${autoComplete}`,
    maxLength,
  })
  const countries = Object.entries(words.countries) as [Country, string][]

  return (
    <>
      <div className="field-row">
        <TextField {...text('firstName', 'given-name', 60)} required />
        <TextField {...text('lastName', 'family-name', 60)} required />
      </div>
      <TextField {...text('addressLine1', 'address-line1', 100)} required />
      <TextField {...text('addressLine2', 'address-line2', 100)} />
      <TextField {...text('city', 'address-level2', 60)} required />
      <div className="field-row">
        <SelectField
          {...labelled('countrySubdivision')}
          choices={[['', words.choose]]}
          autoComplete="billing address-level1"
          required
        >
          {countries.map(([country, name]) => (
            <optgroup key={country} label={name}>
              <Options choices={MARKETS[country].regions.map((region) => [region, region])} />
            </optgroup>
          ))}
        </SelectField>
        <TextField {...text('postalCode', 'postal-code', 10)} required />
      </div>
      <SelectField {...labelled('country')} choices={countries} autoComplete="billing country" />
      <TextField {...text('phoneNumber', 'tel-national', 30)} type="tel" />
    </>
  )
}
