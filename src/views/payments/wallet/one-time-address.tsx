import type { ReactElement, ReactNode } from 'react'
import { WRONG_POSTAL_CODE } from '#model/bank-card'
import type { OneTimeAddress } from '#model/billing-address'
import { usePage } from '#views/context'
import { CheckoutLayout } from '#views/layouts/focused'
import { Button, TextButton } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { Form } from '#views/ui/form'
import { AddressInputs, type TypedAddress } from './address-fields.js'
import { addressLines } from './parts.js'

interface PageProps extends TypedAddress {
  isHeld: boolean
  returnUrl: string
}

export function OneTimeAddressPage({ isHeld, returnUrl, values, errors }: PageProps): ReactElement {
  const { t, isDemo } = usePage()
  const words = t.wallet.address
  return (
    <CheckoutLayout title={isHeld ? words.edit : words.add} back={{ href: returnUrl, label: t.wallet.back }}>
      <div className="wallet-form stack">
        <p>{words.once.lead}</p>
        <Form typed={values} errors={errors} failureTitle={isHeld ? words.editFailed : words.addFailed} noValidate>
          <AddressInputs />
          <div className="spread">
            <Button label={words.once.use} />
            {isHeld && <Button name="remove" value="on" icon="trash" label={t.wallet.remove} look="quiet" />}
          </div>
        </Form>
        {isDemo && <p className="fine-print">{words.once.demoHint(WRONG_POSTAL_CODE)}</p>}
      </div>
    </CheckoutLayout>
  )
}

interface RowProps {
  address: OneTimeAddress
  /** Makes the control that leads to the address's page. */
  children(label: string): ReactNode
}

/** Goes above a card's fields, since leaving for the address's page empties them. */
export function OneTimeAddressRow({ address, children: control }: RowProps): ReactElement {
  const page = usePage()
  const words = page.t.wallet.address
  if (address === 'lapsed') {
    return (
      <Callout tone="problem" icon="pin" action={control(words.once.edit)}>
        {words.once.lapsed}
      </Callout>
    )
  }
  return (
    <div className="spread billing-row">
      <p>
        <strong>{words.label}</strong>
        <small>{address ? addressLines(page, address).join(', ') : words.once.optional}</small>
      </p>
      {control(address ? words.once.edit : words.once.add)}
    </div>
  )
}

/** For a form whose typing must be saved before leaving. It posts to `action` with `next=billing-address`. */
export function OneTimeAddressButton({ address, action }: { address: OneTimeAddress; action: string }): ReactElement {
  return (
    <>
      {/* Enter presses a form's first button, and that must be one that pays. */}
      <button type="submit" className="visually-hidden" tabIndex={-1} aria-hidden="true" />
      <OneTimeAddressRow address={address}>
        {(label) => <TextButton formAction={action} name="next" value="billing-address" label={label} />}
      </OneTimeAddressRow>
    </>
  )
}
