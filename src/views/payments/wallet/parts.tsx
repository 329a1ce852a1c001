import type { ReactElement, ReactNode } from 'react'
import type { AddressFields, BillingAddress } from '#model/billing-address'
import { type Site, usePage, useReturnUrl } from '#views/context'
import { AccountLayout } from '#views/layouts/account'
import { BackLink } from '#views/ui/back-link'
import { Button, ButtonLink } from '#views/ui/button'
import { Sheet } from '#views/ui/dialog'
import { type Choice, SelectField } from '#views/ui/field'
import { walletLinks } from './links.js'

export const useWalletLinks = (): ReturnType<typeof walletLinks> => walletLinks(useReturnUrl())

/** A page under the list of payment methods. */
export function WalletSubpage({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const { t } = usePage()
  return (
    <AccountLayout title={title}>
      <header>
        <BackLink href={useWalletLinks().list} label={t.wallet.title} />
        <h1>{title}</h1>
      </header>
      <div className="wallet-form stack stack--loose">{children}</div>
    </AccountLayout>
  )
}

export function addressLines(
  { t }: Site,
  { addressLine1, addressLine2, city, countrySubdivision, postalCode }: AddressFields,
): string[] {
  return [addressLine1, addressLine2 ?? '', t.stores.locality(city, countrySubdivision, postalCode)].filter(Boolean)
}

interface AddressChoiceProps {
  addresses: BillingAddress[]
  chosen?: string | null
}

export function AddressChoice({ addresses, chosen }: AddressChoiceProps): ReactElement | null {
  const page = usePage()
  const words = page.t.wallet.address
  if (addresses.length === 0) return null
  const saved = addresses.map((address): Choice => [address.addressId, addressLines(page, address).join(', ')])
  return (
    <SelectField
      name="addressId"
      label={words.label}
      choices={[...saved, ['', words.noneChosen]]}
      defaultValue={chosen ?? ''}
    />
  )
}

interface RemovalProps {
  title: string
  text: string
  action: string
}

/** Opened by a link to `#remove`. */
export function RemovalSheet({ title, text, action }: RemovalProps): ReactElement {
  const words = usePage().t.wallet
  return (
    <Sheet id="remove" title={title}>
      <p>{text}</p>
      <form className="actions wallet-removal" method="post" action={action}>
        <Button label={words.remove} look="danger" />
        <ButtonLink href="#closed" data-close label={words.keep} look="quiet" />
      </form>
    </Sheet>
  )
}

export function SaveOrRemove({ canRemove = true }: { canRemove?: boolean }): ReactElement {
  const words = usePage().t.wallet
  return (
    <div className="spread">
      <Button label={words.save} />
      {canRemove && <ButtonLink href="#remove" icon="trash" label={words.remove} look="quiet" />}
    </div>
  )
}
