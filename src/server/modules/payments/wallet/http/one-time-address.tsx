import type { FastifyReply, FastifyRequest } from 'fastify'
import { fieldErrors } from '#http/inputs'
import { redirect } from '#http/respond'
import type { OneTimeAddress } from '#model/billing-address'
import { GUEST_CHECKOUT } from '#model/checkout'
import { giftPaths } from '#model/gift'
import { guessCountry } from '#modules/sales/cart/http/guess-country'
import type { Deps } from '#platform/deps'
import { walletLinks } from '#views/payments/wallet/links'
import { OneTimeAddressPage } from '#views/payments/wallet/one-time-address'
import { addressFields } from '../address-rules.js'
import { finishWith } from '../pages/onward.js'
import { claimAddress, findHeldAddress, holdAddress } from '../single-use-address.js'

// The billing address of a bank card that isn't saved: a guest's, or one that a member uses for one gift.

const CHECKOUT_SHEET = `${GUEST_CHECKOUT}#payment-summary`

declare module 'fastify' {
  interface Session {
    /** Names the address for the next payment by a card that isn't saved. */
    addressToken?: string
  }
}

export const CHECKOUT_ADDRESS = walletLinks(CHECKOUT_SHEET).addOneTimeAddress

export async function readOneTimeAddress(deps: Deps, { session }: FastifyRequest): Promise<OneTimeAddress> {
  return session.addressToken ? ((await findHeldAddress(deps, session.addressToken)) ?? 'lapsed') : undefined
}

/** Once it has been paid with, so that the next person at this browser doesn't see it. */
export function forgetOneTimeAddress({ session }: FastifyRequest): void {
  session.addressToken &&= undefined
}

function paymentUnderWay({ session }: FastifyRequest): string {
  return session.gift ? giftPaths.payment(session.gift.productNumber) : CHECKOUT_SHEET
}

export async function showOneTimeAddress(
  deps: Deps,
  reply: FastifyReply,
  returnUrl = paymentUnderWay(reply.request),
): Promise<FastifyReply> {
  const { request } = reply
  const held = await readOneTimeAddress(deps, request)
  const { firstName = request.session.guest?.firstName, lastName } = request.member ?? {}
  const values = held && held !== 'lapsed' ? held : { firstName, lastName, country: await guessCountry(deps, request) }
  return reply.page(<OneTimeAddressPage isHeld={Boolean(held)} returnUrl={returnUrl} values={values} />)
}

export async function saveOneTimeAddress(
  deps: Deps,
  reply: FastifyReply,
  typed: Record<string, string>,
  returnUrl = paymentUnderWay(reply.request),
): Promise<FastifyReply> {
  const { session, site } = reply.request
  const words = site.t.wallet.address
  const earlier = session.addressToken
  const { data: fields, error } = addressFields.safeParse(typed)
  if (!fields && !typed.remove) {
    const shown = { isHeld: Boolean(earlier), returnUrl, values: typed, errors: fieldErrors(error, words.errors) }
    return reply.status(422).page(<OneTimeAddressPage {...shown} />)
  }

  if (earlier) await claimAddress(deps, earlier)
  if (!fields || typed.remove) {
    forgetOneTimeAddress(reply.request)
    return redirect(reply.notice({ text: words.removed }), returnUrl)
  }
  session.addressToken = await holdAddress(deps, fields)
  return finishWith(reply, earlier ? words.updated : words.added, returnUrl)
}
