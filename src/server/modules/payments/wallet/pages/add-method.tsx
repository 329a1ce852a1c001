import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { signedIn } from '#http/access'
import { getHttpStatus } from '#http/decline'
import { fieldErrors, id } from '#http/inputs'
import { getMember } from '#http/member-session'
import { flashProblem, notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { typedCard } from '#platform/gateways/payments/sandbox-cards'
import { AddCardPage, type CardAttempt, LinkWalletPage } from '#views/payments/wallet/add-method'
import { WALLET, walletLinks } from '#views/payments/wallet/links'
import { methodLabel } from '#views/payments/wallet/method-label'
import { addableTenders, chooseCardEntry } from '../../purchases/providers.js'
import { listAddresses } from '../addresses.js'
import { listPaymentMethods } from '../methods.js'
import { finishSaving, linkWallet, savePaymentMethod } from '../save-method.js'
import type { Saving } from '../store-method.js'
import { finishWith, returning } from './onward.js'

const ADD_CARD = `${WALLET}/add/credit-card`
const WALLETS = [
  ['paypal', 'PAYPAL'],
  ['venmo', 'VENMO'],
] as const

const typed = z.string().max(200).default('')
// The last three are sent only without JavaScript, and only in demo mode.
const cardForm = z.object({ token: typed, addressId: typed, number: typed, expiry: typed, cvc: typed })
const page = { config: signedIn, schema: { querystring: returning } }

export function addMethodPages(app: App, deps: Deps): void {
  app.get(ADD_CARD, page, (_, reply) => showCardForm(deps, reply, {}))

  app.post(ADD_CARD, { ...page, schema: { ...page.schema, body: cardForm } }, async (request, reply) => {
    const { addressId, ...form } = request.body
    const { returnUrl } = request.query
    const retry = (status: number, attempt: CardAttempt) =>
      showCardForm(deps, reply.status(status), { ...attempt, addressId })

    let { token } = form
    if (!token && deps.sandbox) {
      const card = typedCard.safeParse(form)
      if (!card.success) return retry(422, { errors: fieldErrors(card.error, request.site.t.checkout.cardErrors) })
      token = await deps.sandbox.processor.tokenize(card.data)
    }
    if (!token) return retry(422, { problem: { code: 'PAYMENT_TOKEN_MISSING' } })

    const options = { returnUrl, addressId: addressId || undefined, ip: request.ip }
    const saved = await savePaymentMethod(deps, getMember(request), token, options)
    return saved.ok
      ? goOn(deps, reply, saved.value, returnUrl)
      : retry(getHttpStatus(saved.error), { problem: saved.error })
  })

  for (const [wallet, tender] of WALLETS) {
    app.get(`${WALLET}/add/${wallet}`, page, ({ settings }, reply) =>
      addableTenders(deps, settings).includes(tender) ? reply.page(<LinkWalletPage brand={wallet} />) : notFound(reply),
    )

    app.post(`${WALLET}/add/${wallet}`, page, async (request, reply) => {
      const { returnUrl } = request.query
      const linked = await linkWallet(deps, getMember(request), wallet, { returnUrl, ip: request.ip })
      if (linked.ok) return goOn(deps, reply, linked.value, returnUrl)
      return reply.status(getHttpStatus(linked.error)).page(<LinkWalletPage brand={wallet} problem={linked.error} />)
    })
  }

  // Where the bank, PayPal or Venmo sends the member back to, whatever they answered.
  const finishing = { params: z.object({ id }), querystring: returning }
  app.get(`${WALLET}/finish/:id`, { config: signedIn, schema: finishing }, async (request, reply) => {
    const { returnUrl } = request.query
    const saved = await finishSaving(deps, getMember(request).id, request.params.id)
    if (saved.ok) return goOn(deps, reply, saved.value, returnUrl)
    if (saved.error.code === 'PAYMENT_METHOD_NOT_FOUND') return notFound(reply)
    return redirect(flashProblem(reply, saved.error), walletLinks(returnUrl).list)
  })
}

async function showCardForm(deps: Deps, reply: FastifyReply, attempt: CardAttempt): Promise<FastifyReply> {
  const { request } = reply
  const entry = chooseCardEntry(deps, request.settings)
  if (!entry || !addableTenders(deps, request.settings).includes('CREDIT_CARD')) return notFound(reply)
  const addresses = await listAddresses(deps.db.read, getMember(request).id)
  return reply.page(<AddCardPage entry={entry} addresses={addresses} {...attempt} />)
}

async function goOn(deps: Deps, reply: FastifyReply, saving: Saving, returnUrl?: string): Promise<FastifyReply> {
  if (saving.actionUrl) return redirect(reply, saving.actionUrl)
  const { site } = reply.request
  const methods = await listPaymentMethods(deps.db.read, getMember(reply.request).id)
  const added = methods.find((method) => method.paymentInstrumentId === saving.paymentInstrumentId)
  const said = site.t.wallet[saving.wasKnown ? 'alreadySaved' : 'added']
  return added ? finishWith(reply, said(methodLabel(site, added)), returnUrl) : notFound(reply)
}
