import type { ReactElement } from 'react'
import type { BillingAddress } from '#model/billing-address'
import type { PaymentMethod } from '#model/payment-method'
import { usePage, useReturnUrl } from '#views/context'
import { AccountLayout } from '#views/layouts/account'
import { BackLink } from '#views/ui/back-link'
import { Button, ButtonLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { Icon, type IconName } from '#views/ui/icon'
import { MethodFace } from './method-face.js'
import { methodLabel } from './method-label.js'
import { addressLines, useWalletLinks } from './parts.js'

const ICONS: Record<PaymentMethod['tender'], IconName> = { CREDIT_CARD: 'card', PAYPAL: 'wallet', VENMO: 'phone' }

interface Props {
  methods: PaymentMethod[]
  addresses: BillingAddress[]
  addable: PaymentMethod['tender'][]
  offersGiftCard: boolean
  now: number
}

export function WalletPage({ methods, addresses, addable, offersGiftCard, now }: Props): ReactElement {
  const page = usePage()
  const words = page.t.wallet
  const returnUrl = useReturnUrl()
  const links = useWalletLinks()
  return (
    <AccountLayout title={words.title}>
      <header className="wallet-header">
        {returnUrl && <BackLink href={returnUrl} label={words.back} />}
        <div className="spread">
          <h1>{words.title}</h1>
          {methods.length > 1 && (
            <a className="icon-button wallet-add" href="#add" aria-label={words.add}>
              <Icon name="plus" />
            </a>
          )}
        </div>
        <p className="fine-print">{methods.length > 0 ? words.lead : words.none}</p>
      </header>
      {methods.length > 0 && (
        <ul className="wallet-grid">
          {methods.map((method) => (
            <SavedMethod key={method.paymentInstrumentId} method={method} now={now} />
          ))}
        </ul>
      )}
      <section id="add" className="stack">
        <h2>{words.add}</h2>
        {addable.length === 0 && <Callout>{words.nothingToAdd}</Callout>}
        <div className="wallet-grid wallet-grid--rows">
          {addable.map((tender) => (
            <Row key={tender} href={links.add[tender]} icon={ICONS[tender]} {...words.options[tender]} />
          ))}
          {offersGiftCard && <Row href="/account/cards/add" icon="gift" {...words.options.giftCard} />}
        </div>
      </section>
      <section className="stack">
        <h2>{words.address.title}</h2>
        <div className="wallet-grid wallet-grid--rows">
          {addresses.map((address) => (
            <Row
              key={address.addressId}
              href={links.editAddress(address.addressId)}
              icon="home"
              name={`${address.firstName} ${address.lastName}`}
              text={addressLines(page, address).join(', ')}
            />
          ))}
          <Row href={links.addAddress} icon="plus" name={words.address.add} text={words.address.why} />
        </div>
      </section>
    </AccountLayout>
  )
}

function SavedMethod({ method, now }: { method: PaymentMethod; now: number }): ReactElement {
  const page = usePage()
  const words = page.t.wallet
  const links = useWalletLinks()
  const named = (action: string): ReactElement => (
    <>
      {action}
      <span className="visually-hidden">{` ${methodLabel(page, method)}`}</span>
    </>
  )
  return (
    <li className="stack stack--tight saved-method">
      <MethodFace method={method} now={now} />
      <form className="actions" method="post" action={links.makeDefault(method.paymentInstrumentId)}>
        <ButtonLink href={links.edit(method.paymentInstrumentId)} label={named(words.edit)} look="quiet" size="small" />
        {!method.isDefault && <Button label={named(words.makeDefault)} look="quiet" size="small" />}
      </form>
    </li>
  )
}

function Row({ href, icon, name, text }: Record<'href' | 'name' | 'text', string> & { icon: IconName }): ReactElement {
  return (
    <a className="card place plain wallet-row" href={href}>
      <Icon name={icon} />
      <div>
        <h3>{name}</h3>
        <p>{text}</p>
      </div>
      <Icon name="forward" />
    </a>
  )
}
