import type { ReactElement, ReactNode } from 'react'
import { CardFields } from '#client/islands/payment/card-fields'
import type { OneTimeAddress } from '#model/billing-address'
import { type GiftItem, giftPaths } from '#model/gift'
import { type Currency, sum } from '#model/money'
import { withQuery } from '#model/paths'
import type { CardEntry, PaymentMethod } from '#model/payment-method'
import { usePage } from '#views/context'
import { namedMoney } from '#views/format'
import { buildCardForm } from '#views/payments/wallet/card-form'
import { walletLinks } from '#views/payments/wallet/links'
import { OneTimeAddressRow } from '#views/payments/wallet/one-time-address'
import { Button, TextLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { Sheet } from '#views/ui/dialog'
import { MemberForm } from '#views/ui/form'
import { Icon } from '#views/ui/icon'
import { Island } from '#views/ui/island'
import { Totals } from '#views/ui/totals'
import { MethodSelect } from '../cards/fields.js'

export interface Checkout {
  requestId: string
  gifts: GiftItem[]
  currency: Currency
  /** Null until a provider of bank cards is set up. */
  cardEntry: CardEntry | null
  methods: PaymentMethod[]
  /** What a member may add. A guest may add nothing. */
  addable: PaymentMethod['tender'][]
  /** The saved method that was last tried. */
  triedMethodId?: string
  address: OneTimeAddress
}

export function GiftPaymentSheet(checkout: Checkout & { productNumber: string }): ReactElement {
  const { requestId, productNumber, gifts, currency, cardEntry, methods, addable, triedMethodId, address } = checkout
  const page = usePage()
  const { t } = page
  const words = t.gifts.payment
  const amountCents = sum(gifts.map((gift) => gift.amountCents))
  const total = namedMoney(page, amountCents, currency)
  const rows = gifts.map((gift) => ({
    label: t.gifts.to(gift.recipientName),
    amount: namedMoney(page, gift.amountCents, currency),
  }))
  const isGroup = gifts.length > 1
  const usable = methods.filter(({ tender }) => !isGroup || tender === 'CREDIT_CARD')
  const linkable = addable.filter(
    (tender) => !isGroup && tender !== 'CREDIT_CARD' && !methods.some((method) => method.tender === tender),
  )
  const justLinked = new URL(page.url, page.publicUrl).searchParams.get('payWith')
  const chosen =
    usable.find(({ tender }) => tender === justLinked) ??
    usable.find(({ paymentInstrumentId }) => paymentInstrumentId === triedMethodId) ??
    usable.find(({ isDefault }) => isDefault)
  const addressLinks = walletLinks(giftPaths.payment(productNumber))

  const payWith = (fields: ReactNode): ReactElement => (
    <form className="stack" method="post" action="/gift/pay" noValidate>
      <input type="hidden" name="requestId" value={requestId} data-in-session />
      {fields}
      <button type="submit" className="button button--large">
        <span>
          <Icon name="lock" />
          {words.pay}
        </span>
        <span>{total}</span>
      </button>
    </form>
  )
  const newCard =
    cardEntry &&
    payWith(
      <>
        <OneTimeAddressRow address={address}>
          {(label) => (
            <TextLink href={address ? addressLinks.editOneTimeAddress : addressLinks.addOneTimeAddress} label={label} />
          )}
        </OneTimeAddressRow>
        <Island
          name="card-fields"
          component={CardFields}
          props={{ ...buildCardForm(page, cardEntry, {}, address), charge: { amountCents, currency } }}
        />
      </>,
    )

  const wallets = linkable.map((tender) => {
    const back = `${withQuery(giftPaths.form(productNumber), { payWith: tender })}#payment`
    return (
      <MemberForm key={tender} className="stack" action={walletLinks(back).add[tender]}>
        <Button icon="wallet" label={words.withWallet(t.wallet.options[tender].name)} look="quiet" />
      </MemberForm>
    )
  })

  return (
    <Sheet id="payment" title={t.checkout.choosePayment}>
      <Totals rows={[...rows, { label: t.totals.total, amount: total }]} />
      {usable.length < methods.length && <Callout icon="info">{t.problems.GIFT_GROUP_WALLET}</Callout>}
      {usable.length === 0 && !newCard && wallets.length === 0 && (
        <Callout tone="problem">{t.problems.CHECKOUT_CLOSED}</Callout>
      )}
      {usable.length > 0 &&
        payWith(
          <MethodSelect
            name="paymentInstrumentId"
            label={t.cards.payWith}
            methods={usable}
            chosen={chosen?.paymentInstrumentId}
          />,
        )}
      {wallets}
      {wallets.length > 0 && <p className="fine-print">{words.walletIsSaved}</p>}
      {usable.length === 0 && newCard}
      {usable.length > 0 && newCard && (
        <details className="gift-more" open={Boolean(address)}>
          <summary>
            <Icon name="card" />
            {words.anotherCard}
          </summary>
          {newCard}
        </details>
      )}
    </Sheet>
  )
}
