import type { ReactElement } from 'react'
import { CardFields } from '#client/islands/payment/card-fields'
import type { BillingAddress } from '#model/billing-address'
import type { CardEntry } from '#model/payment-method'
import { usePage } from '#views/context'
import type { Problem } from '#views/messages/index'
import { MemberForm } from '#views/ui/form'
import { Icon } from '#views/ui/icon'
import { Island } from '#views/ui/island'
import { buildCardForm } from './card-form.js'
import { brandName } from './method-label.js'
import { AddressChoice, WalletSubpage } from './parts.js'

export interface CardAttempt {
  errors?: Record<string, string>
  problem?: Problem
  addressId?: string
}

type AddCardProps = CardAttempt & { entry: CardEntry; addresses: BillingAddress[] }

export function AddCardPage({ entry, addresses, errors = {}, problem, addressId }: AddCardProps): ReactElement {
  const page = usePage()
  const words = page.t.wallet
  return (
    <WalletSubpage title={words.addCard}>
      <MemberForm errors={errors} problem={problem} noValidate>
        <Island name="card-fields" component={CardFields} props={buildCardForm(page, entry, errors)} />
        <AddressChoice addresses={addresses} chosen={addressId ?? addresses.at(-1)?.addressId} />
        <button type="submit" className="button button--large">
          <span>{words.saveCard}</span>
          <Icon name="lock" />
        </button>
        <p className="fine-print">{words.consent}</p>
      </MemberForm>
    </WalletSubpage>
  )
}

export function LinkWalletPage({ brand, problem }: { brand: 'paypal' | 'venmo'; problem?: Problem }): ReactElement {
  const page = usePage()
  const words = page.t.wallet
  const name = brandName(page, brand)
  return (
    <WalletSubpage title={words.link(name)}>
      <MemberForm problem={problem}>
        <span className="medallion">
          <Icon name="wallet" />
        </span>
        <p>{words.linkText(name)}</p>
        <button type="submit" className="button button--large">
          <span>{words.continueTo(name)}</span>
          <Icon name="forward" />
        </button>
        <p className="fine-print">{words.consent}</p>
      </MemberForm>
    </WalletSubpage>
  )
}
