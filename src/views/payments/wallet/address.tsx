import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import type { Problem } from '#views/messages/index'
import { MemberForm } from '#views/ui/form'
import { AddressInputs, type TypedAddress } from './address-fields.js'
import { RemovalSheet, SaveOrRemove, useWalletLinks, WalletSubpage } from './parts.js'

interface Props extends TypedAddress {
  /** Given when an address is being changed. */
  addressId?: string
  problem?: Problem
}

export function AddressPage({ addressId, values, errors, problem }: Props): ReactElement {
  const words = usePage().t.wallet.address
  const failureTitle = addressId ? words.editFailed : words.addFailed
  const links = useWalletLinks()

  return (
    <WalletSubpage title={addressId ? words.edit : words.add}>
      <MemberForm typed={values} errors={errors} problem={problem} failureTitle={failureTitle} noValidate>
        <AddressInputs />
        <SaveOrRemove canRemove={Boolean(addressId)} />
      </MemberForm>
      {addressId && (
        <RemovalSheet title={words.removeTitle} text={words.removeText} action={links.removeAddress(addressId)} />
      )}
    </WalletSubpage>
  )
}
