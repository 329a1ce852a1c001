import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { signedIn } from '#http/access'
import { decline } from '#http/decline'
import { checkbox, id } from '#http/inputs'
import { getMember } from '#http/member-session'
import { notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import type { PaymentMethod } from '#model/payment-method'
import { removeMethodAndAutoReloads } from '#modules/stored-value'
import type { Deps } from '#platform/deps'
import { EditMethodPage } from '#views/payments/wallet/edit-method'
import { WALLET, walletLinks } from '#views/payments/wallet/links'
import { methodLabel } from '#views/payments/wallet/method-label'
import { WalletPage } from '#views/payments/wallet/wallet'
import { addableTenders } from '../../purchases/providers.js'
import { listAddresses } from '../addresses.js'
import { nickname } from '../api/methods.js'
import { changeMethod } from '../change-method.js'
import { listPaymentMethods } from '../methods.js'
import { finishWith, returning } from './onward.js'

const EDIT = `${WALLET}/edit/credit-card`

const named = returning.extend({ paymentInstrumentId: id })
const editForm = z.object({
  nickname: z.string().max(300).default(''),
  addressId: z.string().max(200).default(''),
  makeDefault: checkbox,
})

export function methodPages(app: App, deps: Deps): void {
  const { read } = deps.db

  /** Someone else's method reads as missing. */
  async function withOwn(
    reply: FastifyReply,
    methodId: string,
    act: (method: PaymentMethod, memberId: string) => Promise<FastifyReply>,
  ): Promise<FastifyReply> {
    const memberId = getMember(reply.request).id
    const method = (await listPaymentMethods(read, memberId)).find((each) => each.paymentInstrumentId === methodId)
    return method ? act(method, memberId) : notFound(reply)
  }

  async function editPage(method: PaymentMethod, memberId: string) {
    return { method, addresses: await listAddresses(read, memberId), now: deps.clock.now() }
  }

  app.get(WALLET, { config: signedIn, schema: { querystring: returning } }, async (request, reply) => {
    const memberId = getMember(request).id
    return reply.page(
      <WalletPage
        methods={await listPaymentMethods(read, memberId)}
        addresses={await listAddresses(read, memberId)}
        addable={addableTenders(deps, request.settings)}
        offersGiftCard={request.settings.newPaymentOptionEnabled.giftCard}
        now={deps.clock.now()}
      />,
    )
  })

  app.get(EDIT, { config: signedIn, schema: { querystring: named.partial() } }, ({ query }, reply) => {
    if (!query.paymentInstrumentId) return redirect(reply, walletLinks(query.returnUrl).list)
    return withOwn(reply, query.paymentInstrumentId, async (method, memberId) =>
      reply.page(<EditMethodPage {...(await editPage(method, memberId))} />),
    )
  })

  app.post(EDIT, { config: signedIn, schema: { querystring: named, body: editForm } }, ({ query, body, site }, reply) =>
    withOwn(reply, query.paymentInstrumentId, async (method, memberId) => {
      const words = site.t.wallet
      const name = nickname.safeParse(body.nickname)
      if (!name.success)
        return reply
          .status(422)
          .page(<EditMethodPage {...(await editPage(method, memberId))} typed={body} errors={words.errors} />)

      const change = { ...body, nickname: name.data, addressId: body.addressId || null }
      const changed = await changeMethod(deps, memberId, query.paymentInstrumentId, change)
      if (!changed.ok) return decline(reply, changed.error)
      return finishWith(reply, words.updated(methodLabel(site, method)), query.returnUrl)
    }),
  )

  const action = { config: signedIn, schema: { querystring: named } }
  app.post(`${WALLET}/default`, action, ({ query, site }, reply) =>
    withOwn(reply, query.paymentInstrumentId, async (method, memberId) => {
      const changed = await changeMethod(deps, memberId, query.paymentInstrumentId, { makeDefault: true })
      if (!changed.ok) return decline(reply, changed.error)
      return finishWith(reply, site.t.wallet.madeDefault(methodLabel(site, method)), query.returnUrl)
    }),
  )

  app.post(`${WALLET}/remove`, action, ({ query, site }, reply) =>
    withOwn(reply, query.paymentInstrumentId, async (method, memberId) => {
      const removed = await removeMethodAndAutoReloads(deps, memberId, query.paymentInstrumentId)
      const said = removed.ok && removed.value.stoppedAutoReload ? 'removedWithAutoReload' : 'removed'
      return finishWith(reply, site.t.wallet[said](methodLabel(site, method)), walletLinks(query.returnUrl).list)
    }),
  )
}
