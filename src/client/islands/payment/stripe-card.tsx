import { type ReactElement, type Ref, useEffect, useImperativeHandle, useRef, useState } from 'react'
import type { AddressFields } from '#model/billing-address'
import type { Currency } from '#model/money'
import { Callout } from '#views/ui/callout'
import { loadStripe, type Stripe, type StripeElements } from './stripe-js.js'

/** Stripe won't draw its fields for less. The server then refuses the real amount, and says why. */
const MIN_CENTS = 50

export interface CardCharge {
  amountCents: number
  currency: Currency
}

/** Gives no token when the card has a mistake, which the fields then show themselves. */
export type Tokenize = (form: HTMLFormElement) => Promise<string | undefined>

interface Props {
  ref: Ref<Tokenize>
  publishableKey: string
  /** Without one, the card is to be saved. */
  charge?: CardCharge
  address?: AddressFields
  words: Record<'needsScript' | 'unavailable', string>
}

function optionsFor(currency: Currency | undefined, amount: number): object {
  const intent = currency
    ? { mode: 'payment', amount, currency: currency.toLowerCase(), captureMethod: 'manual' }
    : { mode: 'setup', currency: 'usd', setupFutureUsage: 'off_session' }
  const isDark = matchMedia('(prefers-color-scheme: dark)').matches
  const brand = getComputedStyle(document.documentElement).getPropertyValue('--brand').trim()
  const variables = { borderRadius: '12px', ...(!isDark && { colorPrimary: brand }) }
  return {
    ...intent,
    allowedPaymentMethodTypes: ['card'],
    appearance: { theme: isDark ? 'night' : 'stripe', variables },
  }
}

/** What the element asks for wins over what we pass, so with an address it asks for none. */
const WITHOUT_ADDRESS = { fields: { billingDetails: { address: { country: 'never', postalCode: 'never' } } } }

/** A confirmation token is the only way in: Stripe takes no address beside one when the payment is confirmed. */
function toBillingDetails(given: AddressFields): object {
  const { firstName, lastName, phoneNumber, addressLine1, addressLine2, city, countrySubdivision, country } = given
  return {
    name: `${firstName} ${lastName}`,
    phone: phoneNumber || undefined,
    address: {
      line1: addressLine1,
      line2: addressLine2 ?? undefined,
      city,
      state: countrySubdivision,
      postal_code: given.postalCode,
      country,
    },
  }
}

/** Stripe's Payment Element. The card is typed into Stripe's own frame, and we only ever see a token. */
export function StripeCardFields({ ref, publishableKey, charge, address, words }: Props): ReactElement {
  const host = useRef<HTMLDivElement>(null)
  const [mounted, setMounted] = useState<{ stripe: Stripe; elements: StripeElements }>()
  const [problem, setProblem] = useState<string>()
  const currency = charge?.currency
  const amount = Math.max(MIN_CENTS, charge?.amountCents ?? 0)
  const firstAmount = useRef(amount)
  const hasAddress = address !== undefined

  useEffect(() => {
    const fail = (): void => setProblem(words.unavailable)
    const mounting = loadStripe(publishableKey)
      .then((stripe) => {
        const elements = stripe.elements(optionsFor(currency, firstAmount.current))
        const element = elements.create('payment', { terms: { card: 'never' }, ...(hasAddress && WITHOUT_ADDRESS) })
        element.on('loaderror', fail)
        if (host.current) element.mount(host.current)
        setMounted({ stripe, elements })
        return element
      })
      .catch(fail)
    return () => void mounting.then((element) => element?.destroy())
  }, [publishableKey, currency, hasAddress, words.unavailable])

  useEffect(() => {
    if (currency) mounted?.elements.update({ amount })
  }, [mounted, currency, amount])

  useImperativeHandle(ref, () => async () => {
    if (!mounted || (await mounted.elements.submit()).error) return undefined
    const { confirmationToken, error } = await mounted.stripe.createConfirmationToken({
      elements: mounted.elements,
      ...(address && { params: { payment_method_data: { billing_details: toBillingDetails(address) } } }),
    })
    setProblem(error?.message)
    return confirmationToken?.id
  })

  return (
    <>
      <noscript>{words.needsScript}</noscript>
      {problem && <Callout tone="problem">{problem}</Callout>}
      <div ref={host} className="provider-fields needs-script" hidden={!mounted && Boolean(problem)} />
    </>
  )
}
