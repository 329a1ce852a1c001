import type { CardEntry, PaymentMethod } from '#model/payment-method'
import { readSettings, type Settings, watchProvider } from '#modules/settings'
import { SECOND } from '#platform/clock'
import type { Deps } from '#platform/deps'
import type { PaymentGateway, RemoteGateway } from '#platform/gateways/payments/gateway'
import { fail, ok, type Result } from '#platform/result'

export type RemoteProvider = 'stripe' | 'paypal'

/** The real providers that have their keys. Demo mode has none, whatever its settings say. */
export function listRemotes(deps: Deps, settings: Settings): RemoteProvider[] {
  const hasKeys = { stripe: settings.stripeSecretKey, paypal: settings.paypalClientId && settings.paypalClientSecret }
  return deps.sandbox ? [] : (['stripe', 'paypal'] as const).filter((provider) => hasKeys[provider])
}

/** Kept until the settings change, since an adapter holds on to its access token. */
const connected = new WeakMap<Settings, Partial<Record<RemoteProvider, Promise<RemoteGateway>>>>()

export async function findRemote(deps: Deps, settings: Settings, name: string): Promise<RemoteGateway | undefined> {
  const provider = listRemotes(deps, settings).find((each) => each === name)
  if (!provider) return undefined
  const remotes = connected.get(settings) ?? {}
  connected.set(settings, remotes)
  remotes[provider] ??= connect(deps, settings, provider)
  return remotes[provider]
}

/** Stripe's package takes a quarter of a second to load, which a start and most commands can do without. */
async function connect(deps: Deps, settings: Settings, provider: RemoteProvider): Promise<RemoteGateway> {
  const shared = { timeoutMs: settings.paymentTimeoutSeconds * SECOND, watch: watchProvider(deps, settings, provider) }
  if (provider === 'stripe') {
    const { createStripeGateway } = await import('#platform/gateways/payments/stripe/index')
    const { stripeApiUrl: apiUrl, stripeSecretKey: secretKey, stripeWebhookSecret: webhookSecret } = settings
    return createStripeGateway({ ...shared, apiUrl, secretKey, webhookSecret })
  }
  const { createPayPalGateway } = await import('#platform/gateways/payments/paypal/index')
  const { paypalClientId: clientId, paypalClientSecret: clientSecret, paypalWebhookId: webhookId } = settings
  return createPayPalGateway({ ...shared, apiUrl: settings.paypalApiUrl, clientId, clientSecret, webhookId })
}

/** How bank cards are taken, or null while checkout is closed to them. */
export function chooseCardEntry(deps: Deps, settings: Settings): CardEntry | null {
  if (deps.sandbox) return { provider: 'sandbox' }
  const publishableKey = settings.stripePublishableKey
  return publishableKey && listRemotes(deps, settings).includes('stripe')
    ? { provider: 'stripe', publishableKey }
    : null
}

/** What a member may add: each needs both its switch and its provider. */
export function addableTenders(deps: Deps, settings: Settings): PaymentMethod['tender'][] {
  return (['CREDIT_CARD', 'PAYPAL', 'VENMO'] as const).filter((tender) => providerFor(deps, settings, tender))
}

export function providerFor(deps: Deps, settings: Settings, tender: PaymentMethod['tender']): string | null {
  const { creditCard, paypal, venmo } = settings.newPaymentOptionEnabled
  if (!{ CREDIT_CARD: creditCard, PAYPAL: paypal, VENMO: venmo }[tender]) return null
  if (tender === 'CREDIT_CARD' || deps.sandbox) return chooseCardEntry(deps, settings)?.provider ?? null
  return listRemotes(deps, settings).includes('paypal') ? 'paypal' : null
}

export async function openGateway(deps: Deps, provider: string): Promise<PaymentGateway> {
  if (provider === 'sandbox' && deps.sandbox) return deps.sandbox.processor
  const gateway = await findRemote(deps, await readSettings(deps), provider)
  if (!gateway) throw new Error(`The payment provider ${provider} is not set up`)
  return gateway
}

export type Unavailable = { code: 'PROVIDER_UNAVAILABLE' }

/** For a call that moves no money, where silence can simply be reported. */
export async function askProvider<Answer>(
  deps: Deps,
  provider: string,
  ask: (gateway: PaymentGateway) => Promise<Answer>,
): Promise<Result<Answer, Unavailable>> {
  try {
    return ok(await ask(await openGateway(deps, provider)))
  } catch (err) {
    deps.log.warn({ err, provider }, 'a payment provider did not answer')
    return fail({ code: 'PROVIDER_UNAVAILABLE' })
  }
}
