import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { anyone, signedIn } from '#http/access'
import { decline } from '#http/decline'
import { getBearerToken, id, instant } from '#http/inputs'
import { perMinute } from '#http/limits'
import { getMember } from '#http/member-session'
import { notFound, refuse } from '#http/respond'
import type { App } from '#http/types'
import { HOTEL, PROGRAM_SLUGS, programAt } from '#model/partners'
import { DAY } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { isPartnerKey } from './connections.js'
import { beginLink, unlink } from './link-account.js'
import { partnerAt } from './programs.js'
import { cancelStay, saveStay } from './stays.js'
import { transferPoints } from './transfer-points.js'

const LINKING = '/apiproxy/v1/rewards/partnerships/:slug'
const REPORTING = `/apiproxy/v1/partners/${PROGRAM_SLUGS[HOTEL]}`
const MAX_STAY_DAYS = 366

const stay = z
  .object({ memberId: id, checkIn: instant, checkOut: instant })
  .refine(({ checkIn, checkOut }) => checkOut > checkIn && checkOut - checkIn <= MAX_STAY_DAYS * DAY, {
    path: ['checkOut'],
    error: `must be after checkIn, by at most ${MAX_STAY_DAYS} days`,
  })
const transfer = z.object({ requestId: id, memberId: id, points: z.int().min(1).max(100_000_000) })

/** What a member's browser or app calls. */
export function linkingCalls(app: App, deps: Deps): void {
  const options = { config: { ...signedIn, ...perMinute(30) }, schema: { params: z.object({ slug: id }) } }

  app.get(`${LINKING}/authenticate`, options, async (request, reply) => {
    const partner = partnerAt(request.settings, request.params.slug)
    if (!partner) return notFound(reply)
    const begun = await beginLink(deps, getMember(request), partner.program)
    return begun.ok ? { redirectURL: begun.value } : decline(reply, begun.error)
  })

  app.post(`${LINKING}/unlink`, options, async (request, reply) => {
    const { slug } = request.params
    const program = programAt(slug)
    const unlinked = program && (await unlink(deps, getMember(request).id, program))
    if (unlinked?.ok) return { linked: false }
    return unlinked && partnerAt(request.settings, slug) ? decline(reply, unlinked.error) : notFound(reply)
  })
}

/** What the hotel's own systems call, with their key. A `memberId` here is the hotel's id for the member. */
export function hotelCalls(app: App, deps: Deps): void {
  const guarded = {
    config: { ...anyone, ...perMinute(600) },
    async preValidation(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply | undefined> {
      if (!request.settings.enableMarriott) return notFound(reply)
      if (await isPartnerKey(deps.db.read, HOTEL, getBearerToken(request))) return
      return refuse(reply.header('www-authenticate', 'Bearer'), 401, { code: 'PARTNER_KEY_REFUSED' })
    },
  }
  const params = z.object({ stayId: id })

  app.put(`${REPORTING}/stays/:stayId`, { ...guarded, schema: { params, body: stay } }, async (request, reply) => {
    const { memberId: subject, checkIn: checkInAt, checkOut: checkOutAt } = request.body
    const saved = await saveStay(deps, { id: request.params.stayId, subject, checkInAt, checkOutAt })
    return saved.ok ? request.params : decline(reply, saved.error)
  })

  app.delete(`${REPORTING}/stays/:stayId`, { ...guarded, schema: { params } }, async (request, reply) => {
    await cancelStay(deps, request.params.stayId)
    return reply.status(204).send()
  })

  app.post(`${REPORTING}/transfers`, { ...guarded, schema: { body: transfer } }, async ({ body }, reply) => {
    const moved = await transferPoints(deps, { id: body.requestId, subject: body.memberId, points: body.points })
    return moved.ok ? moved.value : decline(reply, moved.error)
  })
}
