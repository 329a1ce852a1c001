import type { ReactElement } from 'react'
import type { AddressFields } from '#model/billing-address'
import type { Country } from '#model/markets'
import { MARKETS } from '#model/markets'
import { usePage } from '#views/context'
import { Field, TextField } from '#views/ui/field'

type Name = keyof AddressFields

export interface TypedAddress {
  values: Partial<Record<Name, string | null>>
  errors?: Record<string, string>
}

export function AddressInputs({ values, errors = {} }: TypedAddress): ReactElement {
  const words = usePage().t.wallet.address
  const labelled = (name: Name) => ({ name, label: words.labels[name], error: errors[name] })
  const text = (name: Name, autoComplete: string, maxLength: number) => ({
    ...labelled(name),
    defaultValue: values[name] ?? '',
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
        <Field {...labelled('countrySubdivision')}>
          {(wiring) => (
            <select
              {...wiring}
              defaultValue={values.countrySubdivision ?? ''}
              autoComplete="billing address-level1"
              required
            >
              <option value="">{words.choose}</option>
              {countries.map(([country, name]) => (
                <optgroup key={country} label={name}>
                  {MARKETS[country].regions.map((region) => (
                    <option key={region}>{region}</option>
                  ))}
                </optgroup>
              ))}
            </select>
          )}
        </Field>
        <TextField {...text('postalCode', 'postal-code', 10)} required />
      </div>
      <Field {...labelled('country')}>
        {(wiring) => (
          <select {...wiring} defaultValue={values.country ?? ''} autoComplete="billing country">
            {countries.map(([country, name]) => (
              <option key={country} value={country}>
                {name}
              </option>
            ))}
          </select>
        )}
      </Field>
      <TextField {...text('phoneNumber', 'tel-national', 30)} type="tel" />
    </>
  )
}
