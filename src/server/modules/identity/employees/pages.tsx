import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { signedIn } from '#http/access'
import { getMember } from '#http/member-session'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { PartnerNumberPage } from '#views/identity/employees/partner-number'
import type { Problem } from '#views/messages/index'
import { claimPartnerNumber, dropPartnerNumber, findPartnerNumber } from './partner-number.js'

const PATH = '/account/personal/partner'

export function partnerNumberPages(app: App, deps: Deps): void {
  async function show(reply: FastifyReply, typed?: string, problem?: Problem): Promise<FastifyReply> {
    const number = await findPartnerNumber(deps.db.read, getMember(reply.request).id)
    return reply.page(<PartnerNumberPage number={number} typed={typed} problem={problem} />)
  }

  app.get(PATH, { config: signedIn }, (_, reply) => show(reply))

  const body = z.object({ partnerNumber: z.string().max(100) })
  app.post(PATH, { config: signedIn, schema: { body } }, async (request, reply) => {
    const number = request.body.partnerNumber
    const claimed = await claimPartnerNumber(deps, { memberId: getMember(request).id, number, ip: request.ip })
    if (!claimed.ok) return show(reply.status(422), number, claimed.error)
    return redirect(reply.notice({ text: request.site.t.partnerNumber.saved }), PATH)
  })

  app.post(`${PATH}/remove`, { config: signedIn }, async (request, reply) => {
    await deps.db.tx((tx) => dropPartnerNumber(tx, getMember(request).id))
    return redirect(reply.notice({ text: request.site.t.partnerNumber.removed }), PATH)
  })
}
