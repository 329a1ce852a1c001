import type { ReactElement } from 'react'
import { CardFields } from '#client/islands/payment/card-fields'
import type { BillingAddress } from '#model/billing-address'
import type { CardEntry } from '#model/payment-method'
import { usePage } from '#views/context'
import type { Problem } from '#views/messages/index'
import { ErrorSummary } from '#views/ui/error-summary'
import { Icon } from '#views/ui/icon'
import { Island } from '#views/ui/island'
import { ShownTo } from '#views/ui/shown-to'
import { buildCardForm } from './card-form.js'
import { brandName } from './method-label.js'
import { AddressChoice, WalletSubpage } from './parts.js'

export interface CardAttempt {
  errors?: Record<string, string>
  problem?: Problem
  addressId?: string
}

export function AddCardPage({
  entry,
  addresses,
  errors = {},
  problem,
  addressId,
}: CardAttempt & { entry: CardEntry; addresses: BillingAddress[] }): ReactElement {
  const page = usePage()
  const words = page.t.wallet
  return (
    <WalletSubpage title={words.addCard}>
      <ErrorSummary errors={errors} problem={problem} />
      <form className="card stack" method="post" noValidate>
        <ShownTo />
        <Island name="card-fields" component={CardFields} props={buildCardForm(page, entry, errors)} />
        <AddressChoice addresses={addresses} chosen={addressId ?? addresses.at(-1)?.addressId} />
        <button type="submit" className="button button--large">
          <span>{words.saveCard}</span>
          <Icon name="lock" />
        </button>
        <p className="fine-print">{words.consent}</p>
      </form>
    </WalletSubpage>
  )
}

export function LinkWalletPage({ brand, problem }: { brand: 'paypal' | 'venmo'; problem?: Problem }): ReactElement {
  const page = usePage()
  const words = page.t.wallet
  const name = brandName(page, brand)
  return (
    <WalletSubpage title={words.link(name)}>
      <ErrorSummary problem={problem} />
      <form className="card stack" method="post">
        <ShownTo />
        <span className="medallion">
          <Icon name="wallet" />
        </span>
        <p>{words.linkText(name)}</p>
        <button type="submit" className="button button--large">
          <span>{words.continueTo(name)}</span>
          <Icon name="forward" />
        </button>
        <p className="fine-print">{words.consent}</p>
      </form>
    </WalletSubpage>
  )
}
