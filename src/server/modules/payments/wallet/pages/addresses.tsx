import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { anyone, signedIn } from '#http/access'
import { checkbox, fieldErrors, id } from '#http/inputs'
import { perMinute } from '#http/limits'
import { getMember } from '#http/member-session'
import { notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { withQuery } from '#model/paths'
import type { Deps } from '#platform/deps'
import { AddressPage } from '#views/payments/wallet/address'
import { WALLET, walletLinks } from '#views/payments/wallet/links'
import { addressFields } from '../address-rules.js'
import { addAddress, editAddress, findAddress, removeAddress } from '../addresses.js'
import { saveOneTimeAddress, showOneTimeAddress } from '../http/one-time-address.js'
import { finishWith, returning } from './onward.js'

const ADD = `${WALLET}/add/billing-address`
const EDIT = `${WALLET}/edit/billing-address`

const REMOVE = `${WALLET}/remove/billing-address`

const named = returning.extend({ addressId: id })
/** Without `once`, a member's address is saved to their account. A guest's never is. */
const querystring = named.partial({ addressId: true }).extend({ once: checkbox })
type Query = z.output<typeof querystring>
const body = z.record(z.string(), z.string().max(1000))

export function addressPages(app: App, deps: Deps): void {
  const page = {
    config: anyone,
    schema: { querystring },
    // A saved address is a member's, whose session may have ended since the form was drawn.
    async preHandler({ member, query, url }: FastifyRequest<{ Querystring: Query }>, reply: FastifyReply) {
      if (!member && query.addressId) return redirect(reply, withQuery('/account/signin', { returnUrl: url }))
    },
  }
  const form = { ...page, config: { ...anyone, ...perMinute(30) }, schema: { querystring, body } }

  app.get(ADD, page, ({ member, query }, reply) => {
    if (!member || query.once) return showOneTimeAddress(deps, reply, query.returnUrl)
    const { firstName, lastName, country } = member
    return reply.page(<AddressPage values={{ firstName, lastName, country }} />)
  })

  app.post(ADD, form, async (request, reply) => {
    const { member, query } = request
    if (!member || query.once) return saveOneTimeAddress(deps, reply, request.body, query.returnUrl)
    const words = request.site.t.wallet.address
    const { data: fields, error } = addressFields.safeParse(request.body)
    const added = fields && (await addAddress(deps, member.id, fields))
    if (added?.ok) return finishWith(reply, words.added, query.returnUrl)
    return reply
      .status(422)
      .page(<AddressPage values={request.body} errors={fieldErrors(error, words.errors)} problem={added?.error} />)
  })

  app.get(EDIT, page, async (request, reply) => {
    const { addressId, returnUrl, once } = request.query
    if (!request.member || once) return showOneTimeAddress(deps, reply, returnUrl)
    if (!addressId) return redirect(reply, walletLinks(returnUrl).list)
    const address = await findAddress(deps.db.read, getMember(request).id, addressId)
    return address ? reply.page(<AddressPage addressId={addressId} values={address} />) : notFound(reply)
  })

  app.post(EDIT, form, async (request, reply) => {
    const { addressId, returnUrl, once } = request.query
    if (!request.member || once) return saveOneTimeAddress(deps, reply, request.body, returnUrl)
    if (!addressId) return notFound(reply)
    const words = request.site.t.wallet.address
    const { data: fields, error } = addressFields.safeParse(request.body)
    if (!fields)
      return reply
        .status(422)
        .page(<AddressPage addressId={addressId} values={request.body} errors={fieldErrors(error, words.errors)} />)
    const edited = await editAddress(deps, getMember(request).id, addressId, fields)
    return edited.ok ? finishWith(reply, words.updated, returnUrl) : notFound(reply)
  })

  app.post(REMOVE, { config: signedIn, schema: { querystring: named } }, async (request, reply) => {
    const { addressId, returnUrl } = request.query
    const removed = await removeAddress(deps, getMember(request).id, addressId)
    if (!removed.ok) return notFound(reply)
    return finishWith(reply, request.site.t.wallet.address.removed, walletLinks(returnUrl).list)
  })
}
