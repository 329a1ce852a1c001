import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { signedIn } from '#http/access'
import { decline } from '#http/decline'
import { id } from '#http/inputs'
import { getMember } from '#http/member-session'
import type { App } from '#http/types'
import { MAX_NICKNAME_CHARACTERS, type PaymentMethod } from '#model/payment-method'
import { removeMethodAndAutoReloads } from '#modules/stored-value'
import type { Deps } from '#platform/deps'
import { oneLine } from '#platform/one-line'
import { fail } from '#platform/result'
import { methodPicturePath } from '#views/art/payment-pictures'
import type { Site } from '#views/context'
import { addAddress } from '../addresses.js'
import { changeMethod } from '../change-method.js'
import { listPaymentMethods } from '../methods.js'
import { savePaymentMethod } from '../save-method.js'
import { claimAddress } from '../single-use-address.js'

const METHODS = '/apiproxy/v1/account/payment-methods'
const METHOD = `${METHODS}/:paymentInstrumentId`

export const nickname = oneLine(MAX_NICKNAME_CHARACTERS)

const params = z.object({ paymentInstrumentId: id })
const addition = z.object({ paymentInstrumentToken: id, addressId: id.optional(), addressToken: id.optional() })
const change = z.object({
  nickname: nickname.optional(),
  addressId: id.nullish(),
  isDefault: z.literal(true).optional(),
})

export function methodCalls(app: App, deps: Deps): void {
  async function list(request: FastifyRequest): Promise<object> {
    const methods = await listPaymentMethods(deps.db.read, getMember(request).id)
    return { paymentMethods: methods.map((method) => methodJson(request.site, method)) }
  }

  async function keepAddress(memberId: string, addressToken: string) {
    const fields = await claimAddress(deps, addressToken)
    return fields ? addAddress(deps, memberId, fields) : fail({ code: 'ADDRESS_NOT_FOUND' })
  }

  app.get(METHODS, { config: signedIn }, list)

  app.post(METHODS, { config: signedIn, schema: { body: addition } }, async (request, reply) => {
    const member = getMember(request)
    const { paymentInstrumentToken, addressId, addressToken } = request.body
    const kept = addressToken ? await keepAddress(member.id, addressToken) : undefined
    if (kept && !kept.ok) return decline(reply, kept.error)

    const options = { addressId: kept?.value.addressId ?? addressId, ip: request.ip }
    const saved = await savePaymentMethod(deps, member, paymentInstrumentToken, options)
    if (!saved.ok) return decline(reply, saved.error)
    const { paymentInstrumentId, actionUrl } = saved.value
    return actionUrl ? { requiresAction: { url: actionUrl } } : { paymentInstrumentId }
  })

  app.patch(METHOD, { config: signedIn, schema: { params, body: change } }, async (request, reply) => {
    const memberId = getMember(request).id
    const { isDefault: makeDefault, ...rest } = request.body
    const changed = await changeMethod(deps, memberId, request.params.paymentInstrumentId, { ...rest, makeDefault })
    return changed.ok ? list(request) : decline(reply, changed.error)
  })

  app.delete(METHOD, { config: signedIn, schema: { params } }, async (request, reply) => {
    const memberId = getMember(request).id
    const removed = await removeMethodAndAutoReloads(deps, memberId, request.params.paymentInstrumentId)
    return removed.ok ? list(request) : decline(reply, removed.error)
  })
}

function methodJson({ publicUrl }: Site, { tender, brand, lastFour, ...method }: PaymentMethod): object {
  const thumbImageUrl = publicUrl + methodPicturePath(brand)
  return { ...method, orderPaymentType: tender, paymentType: brand, accountNumberLastFour: lastFour, thumbImageUrl }
}
