import type { ReactElement } from 'react'
import { GuestPayment, StalePrice } from '#client/islands/payment/guest-payment'
import type { OneTimeAddress } from '#model/billing-address'
import { GUEST_CHECKOUT } from '#model/checkout'
import type { Quote } from '#model/order'
import type { CardEntry } from '#model/payment-method'
import { usePage } from '#views/context'
import { money } from '#views/format'
import { CheckoutLayout } from '#views/layouts/focused'
import { buildCardForm } from '#views/payments/wallet/card-form'
import { OneTimeAddressButton } from '#views/payments/wallet/one-time-address'
import { Callout } from '#views/ui/callout'
import { Dialog, Sheet } from '#views/ui/dialog'
import { ErrorSummary } from '#views/ui/error-summary'
import { Checkbox, TextField } from '#views/ui/field'
import { Island } from '#views/ui/island'
import { type GuestPaymentProblem, isStaleQuote } from './payment-problems.js'
import { QuoteSummary } from './quote-summary.js'

/** What the guest has typed so far, and what came of it. */
export interface Typed {
  guest?: { firstName: string; email: string; marketingOptIn: boolean }
  errors: Record<string, string>
  problem?: GuestPaymentProblem
}

interface Props {
  quote: Quote
  typed: Typed
  /** Null until a payment provider is set up. */
  cardEntry: CardEntry | null
  address: OneTimeAddress
  /** In cents. Empty where a guest can't tip. */
  tipOptions: number[]
}

export function GuestCheckoutPage({ quote, typed, cardEntry, address, tipOptions }: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.checkout
  const { guest, errors, problem } = typed
  const { totalCents, currency } = quote.pricing
  const isStale = isStaleQuote(problem)
  const isTokenExpired = problem === 'PAYMENT_TOKEN_EXPIRED'
  const staleWords = { stale: t.problems.PRICE_EXPIRED, refresh: words.refresh }
  const { number, expiry, cvc, ...contactErrors } = errors

  const payment = {
    price: { amountCents: totalCents, currency },
    expiresInSeconds: quote.expiresInSeconds,
    tips: [0, ...tipOptions].map((cents) => ({
      cents,
      label: cents ? money(page, cents, currency) : words.noTip,
      total: money(page, totalCents + cents, currency),
    })),
    words: { ...staleWords, tip: words.tip, plusTip: words.plusTip, placeOrder: words.placeOrder },
  }

  return (
    <CheckoutLayout title={words.title} back={{ href: '/menu/cart', label: words.back }}>
      <form className="columns" method="post" action="/menu/cart/order" noValidate>
        <input type="hidden" name="orderId" value={quote.orderId} />
        <input type="hidden" name="amount" value={totalCents} />
        <div className="stack">
          <ErrorSummary
            errors={contactErrors}
            message={problem && !isStale && !isTokenExpired ? t.problems[problem] : (number ?? expiry ?? cvc)}
          />
          <section id="contact" className="card stack">
            <h2>{words.contact}</h2>
            <TextField
              name="firstName"
              label={words.firstName}
              hint={words.firstNameHint}
              error={errors.firstName}
              defaultValue={guest?.firstName}
              autoComplete="given-name"
              maxLength={60}
              required
            />
            <TextField
              name="email"
              type="email"
              label={words.email}
              hint={words.emailHint}
              error={errors.email}
              defaultValue={guest?.email}
              autoComplete="email"
              maxLength={254}
              required
            />
            <Checkbox name="marketingOptIn" label={words.optIn} defaultChecked={guest?.marketingOptIn} />
          </section>
        </div>
        <div className="stack">
          <QuoteSummary quote={quote} />
          <div className="action-bar">
            {!cardEntry && <Callout tone="problem">{t.problems.CHECKOUT_CLOSED}</Callout>}
            {cardEntry && isStale && <StalePrice words={staleWords} />}
            {cardEntry && !isStale && (
              <a className="button button--large" href="#payment-summary" data-checks="#contact">
                <span>{words.choosePayment}</span>
                <span>{money(page, totalCents, currency)}</span>
              </a>
            )}
          </div>
        </div>
        {cardEntry && !isStale && (
          <Sheet id="payment-summary" title={words.choosePayment}>
            {totalCents > 0 && <OneTimeAddressButton address={address} action={GUEST_CHECKOUT} />}
            <Island
              name="guest-payment"
              component={GuestPayment}
              props={{ ...payment, card: buildCardForm(page, cardEntry, { number, expiry, cvc }, address) }}
            />
          </Sheet>
        )}
      </form>
      {isTokenExpired && (
        <Dialog id="token-expired" icon="clock" title={words.tokenExpiredTitle}>
          <p>{t.problems.PAYMENT_TOKEN_EXPIRED}</p>
        </Dialog>
      )}
    </CheckoutLayout>
  )
}
