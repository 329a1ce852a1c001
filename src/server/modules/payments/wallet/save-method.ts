import { and, eq, isNotNull } from 'drizzle-orm'
import { type Decline, toDecline } from '#model/declines'
import { withQuery } from '#model/paths'
import { readSettings } from '#modules/settings'
import { DAY, HOUR } from '#platform/clock'
import type { Deps } from '#platform/deps'
import type { PaymentGateway, Setup, SetupState, Wallet } from '#platform/gateways/payments/gateway'
import { newId, sha256 } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { consumeRateLimit, limit, toNetwork } from '#platform/throttle'
import { admitAttempt, closeAttempt, queueAttempt } from '../purchases/card-attempts.js'
import { askProvider, providerFor, type Unavailable } from '../purchases/providers.js'
import { findAddress } from './addresses.js'
import { findMethod, listPaymentMethods } from './methods.js'
import { identifySource } from './sources.js'
import { MAX_METHODS, type MethodDraft, type Saving, storeMethod, type TooManyMethods } from './store-method.js'
import { paymentMethods } from './tables.js'

// Saving a card tells a thief whether it works, so every attempt counts.
const triesByMember = limit('add-method', 12, DAY)
const triesByNetwork = limit('add-method-network', 60, HOUR)

type Owner = { id: string }

interface Options {
  /** The page that the member is on the way to. */
  returnUrl?: string
  addressId?: string
  /** The caller's address, for the limit on attempts. */
  ip?: string
}

type SaveFailure =
  | Decline
  | Unavailable
  | { code: 'PAYMENT_OPTION_OFF' | 'PAYMENT_METHOD_NOT_FOUND' | 'ADDRESS_NOT_FOUND' | 'SUSPECTED_FRAUD' }
  | TooManyMethods

type Saved = Result<Saving, SaveFailure>

/** Saves the bank card behind a token from the browser. The same card twice is one method. */
export function savePaymentMethod(deps: Deps, member: Owner, token: string, options: Options = {}): Promise<Saved> {
  const id = `pm_${sha256(`${member.id} ${token}`).slice(0, 24)}`
  return begin(deps, { id, memberId: member.id, tender: 'CREDIT_CARD' }, { token }, options)
}

export function linkWallet(deps: Deps, member: Owner, wallet: Wallet, options: Options = {}): Promise<Saved> {
  const tender = wallet === 'paypal' ? 'PAYPAL' : 'VENMO'
  return begin(deps, { id: newId('pm'), memberId: member.id, tender }, { wallet }, options)
}

/** Asks the provider, never the returning browser, whether the bank or the wallet's owner agreed. */
export async function finishSaving(deps: Deps, memberId: string, id: string): Promise<Saved> {
  const method = await findMethod(deps.db.read, memberId, id)
  if (method?.sealedToken) return ok({ paymentInstrumentId: id, actionUrl: null })
  if (method?.mergedInto) return ok({ paymentInstrumentId: method.mergedInto, actionUrl: null, wasKnown: true })
  if (!method?.setupReference) return fail({ code: 'PAYMENT_METHOD_NOT_FOUND' })

  const { provider, setupReference } = method
  const answer = await askProvider(deps, provider, (gateway) => gateway.finishSetup(setupReference))
  return answer.ok ? record(deps, method, answer.value) : answer
}

type Draft = Omit<MethodDraft, 'provider'>

async function begin(deps: Deps, draft: Draft, of: Setup['of'], { returnUrl, addressId, ip }: Options): Promise<Saved> {
  const { id, memberId, tender } = draft
  if (await findMethod(deps.db.read, memberId, id)) return finishSaving(deps, memberId, id)
  const provider = providerFor(deps, await readSettings(deps), tender)
  if (!provider) return fail({ code: 'PAYMENT_OPTION_OFF' })
  if (addressId && !(await findAddress(deps.db.read, memberId, addressId))) return fail({ code: 'ADDRESS_NOT_FOUND' })
  if ((await listPaymentMethods(deps.db.read, memberId)).length >= MAX_METHODS)
    return fail({ code: 'TOO_MANY_PAYMENT_METHODS', max: MAX_METHODS })

  const allowed = await consumeRateLimit(deps, [
    triesByMember(memberId),
    ...(ip ? [triesByNetwork(toNetwork(ip))] : []),
  ])
  if (!allowed.ok) return fail({ code: 'SUSPECTED_FRAUD' })

  const setup = {
    key: id,
    of,
    memberId,
    customer: await customerAt(deps, provider, memberId),
    returnUrl: deps.env.publicUrl + withQuery(`/account/payment-method/finish/${id}`, { returnUrl }),
  }
  const answer = await askProvider(deps, provider, (gateway) => beginUnlessCutOff(deps, gateway, setup, ip))
  return answer.ok ? record(deps, { ...draft, provider, addressId }, answer.value) : answer
}

async function beginUnlessCutOff(deps: Deps, gateway: PaymentGateway, setup: Setup, ip?: string): Promise<SetupState> {
  const { key, of, memberId } = setup
  if (!ip || !('token' in of)) return gateway.beginSetup(setup)

  const card = await gateway.inspectToken(of.token)
  if (!card) return { status: 'declined', reason: 'invalid_method' }
  await deps.db.tx((tx) => queueAttempt(deps, tx, key, { memberId, ip }, identifySource(card)))
  if (!(await admitAttempt(deps, key, card))) return { status: 'declined', reason: 'too_many_declines' }
  return gateway.beginSetup(setup)
}

async function customerAt(deps: Deps, provider: string, memberId: string): Promise<string | null> {
  const { customer } = paymentMethods
  const known = await deps.db.read
    .select({ customer })
    .from(paymentMethods)
    .where(and(eq(paymentMethods.memberId, memberId), eq(paymentMethods.provider, provider), isNotNull(customer)))
    .get()
  return known?.customer ?? null
}

async function record(deps: Deps, draft: MethodDraft, answer: SetupState): Promise<Saved> {
  const state = await deps.db.tx((tx) => closeAttempt(deps, tx, draft.id, answer))
  return state.status === 'declined' ? fail(toDecline(state.reason)) : storeMethod(deps, draft, state)
}
