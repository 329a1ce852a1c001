import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { explain, type Problem } from '#views/messages/index'
import { ErrorSummary } from '#views/ui/error-summary'
import { ShownTo } from '#views/ui/shown-to'
import { AddressInputs, type TypedAddress } from './address-fields.js'
import { RemovalSheet, SaveOrRemove, useWalletLinks, WalletSubpage } from './parts.js'

interface Props extends TypedAddress {
  /** Given when an address is being changed. */
  addressId?: string
  problem?: Problem
}

export function AddressPage({ addressId, values, errors, problem }: Props): ReactElement {
  const { t } = usePage()
  const words = t.wallet.address
  const links = useWalletLinks()

  return (
    <WalletSubpage title={addressId ? words.edit : words.add}>
      <ErrorSummary
        title={addressId ? words.editFailed : words.addFailed}
        errors={errors}
        message={problem && explain(t, problem)}
      />
      <form className="card stack" method="post" noValidate>
        <ShownTo />
        <AddressInputs values={values} errors={errors} />
        <SaveOrRemove canRemove={Boolean(addressId)} />
      </form>
      {addressId && (
        <RemovalSheet title={words.removeTitle} text={words.removeText} action={links.removeAddress(addressId)} />
      )}
    </WalletSubpage>
  )
}
