import type { ReactElement } from 'react'
import type { BillingAddress } from '#model/billing-address'
import { MAX_NICKNAME_CHARACTERS, type PaymentMethod } from '#model/payment-method'
import { usePage } from '#views/context'
import { TextLink } from '#views/ui/button'
import { ErrorSummary } from '#views/ui/error-summary'
import { Checkbox, TextField } from '#views/ui/field'
import { walletLinks } from './links.js'
import { MethodFace } from './method-face.js'
import { methodLabel } from './method-label.js'
import { AddressChoice, RemovalSheet, SaveOrRemove, useWalletLinks, WalletSubpage } from './parts.js'

interface Props {
  method: PaymentMethod
  addresses: BillingAddress[]
  now: number
  /** What was sent, when it had a mistake. */
  typed?: { nickname: string; addressId: string; makeDefault: boolean }
  errors?: Record<string, string>
}

export function EditMethodPage({ method, addresses, now, typed, errors = {} }: Props): ReactElement {
  const page = usePage()
  const words = page.t.wallet
  const label = methodLabel(page, method)
  const { nickname, addressId } = typed ?? method
  return (
    <WalletSubpage title={label}>
      <ErrorSummary errors={errors} />
      <MethodFace method={method} now={now} />
      <form className="card stack" method="post" noValidate>
        <TextField
          name="nickname"
          label={words.nickname}
          hint={words.nicknameHint}
          error={errors.nickname}
          defaultValue={nickname}
          maxLength={MAX_NICKNAME_CHARACTERS}
        />
        {method.tender === 'CREDIT_CARD' && (
          <>
            <AddressChoice addresses={addresses} chosen={addressId} />
            <p>
              <TextLink href={walletLinks(page.url).addAddress} label={words.address.add} />
            </p>
          </>
        )}
        {!method.isDefault && (
          <Checkbox name="makeDefault" label={words.useAsDefault} defaultChecked={typed?.makeDefault} />
        )}
        <SaveOrRemove />
      </form>
      {method.tender === 'CREDIT_CARD' && <p className="fine-print">{words.replaced}</p>}
      <RemovalSheet
        title={words.removeTitle(label)}
        text={words.removeText}
        action={useWalletLinks().remove(method.paymentInstrumentId)}
      />
    </WalletSubpage>
  )
}
