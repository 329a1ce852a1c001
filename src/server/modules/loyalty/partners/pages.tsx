import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { anyone, signedIn } from '#http/access'
import { id, optionalChoice } from '#http/inputs'
import { perMinute } from '#http/limits'
import { getMember } from '#http/member-session'
import { leaveFor, notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { LINK_FAILURES, type Partner, type Program, partnerName, partnerPath, programAt } from '#model/partners'
import { withQuery } from '#model/paths'
import type { Deps } from '#platform/deps'
import { PartnerFallbackPage } from '#views/loyalty/partners/fallback'
import {
  isOutcome,
  PartnerOutcomePage,
  PartnerRedirectPage,
  saysLinked,
  UnlinkPage,
} from '#views/loyalty/partners/outcomes'
import { PartnerPage } from '#views/loyalty/partners/partner'
import { beginLink, finishLink, type LinkFailure, unlink } from './link-account.js'
import { findLink } from './links.js'
import { listPartners, partnerAt } from './programs.js'

const PATH = '/rewards/partnerships/:slug'
const params = z.object({ slug: id, '*': z.string().optional() })
const answer = z.object({
  state: z.string().max(200).catch(''),
  code: z.string().max(4000).optional().catch(undefined),
})
const explained = z.object({ reason: optionalChoice(LINK_FAILURES) })

export function partnerPages(app: App, deps: Deps): void {
  const open = { config: anyone, schema: { params } }
  const own = { config: { ...signedIn, ...perMinute(30) }, schema: { params } }

  const isLinked = async ({ request: { member } }: FastifyReply, program: Program): Promise<boolean> =>
    Boolean(member && (await findLink(deps.db.read, member.id, program)))

  /** A program that is off has a fallback page, and any other address doesn't exist. */
  async function withPartner(
    reply: FastifyReply,
    show: (partner: Partner) => Promise<FastifyReply>,
  ): Promise<FastifyReply> {
    const { settings } = reply.request
    const { slug } = params.parse(reply.request.params)
    const partner = partnerAt(settings, slug)
    if (partner) return show(partner)
    const program = programAt(slug)
    if (!program) return notFound(reply)
    const linked = (await isLinked(reply, program)) ? { program, name: partnerName(settings, program) } : undefined
    return reply.page(<PartnerFallbackPage linked={linked} others={listPartners(settings)} terms={settings} />)
  }

  app.get(PATH, open, ({ settings }, reply) =>
    withPartner(reply, async (partner) =>
      reply.page(<PartnerPage partner={partner} terms={settings} isLinked={await isLinked(reply, partner.program)} />),
    ),
  )

  // Open to anyone, so that a program that is off isn't found only after signing in.
  app.get(`${PATH}/redirect`, open, ({ member }, reply) =>
    withPartner(reply, async (partner) => {
      if (!member) return signInFirst(reply)
      if (await isLinked(reply, partner.program)) return showFailure(reply, partner, { code: 'ALREADY_LINKED' })
      return reply.page(<PartnerRedirectPage partner={partner} />)
    }),
  )

  app.post(`${PATH}/redirect`, own, (request, reply) =>
    withPartner(reply, async (partner) => {
      const begun = await beginLink(deps, getMember(request), partner.program)
      if (!begun.ok) return showFailure(reply, partner, begun.error)
      const isOurs = begun.value.startsWith(`${deps.env.publicUrl}/`)
      return isOurs ? redirect(reply, begun.value) : leaveFor(reply, begun.value)
    }),
  )

  app.get(`${PATH}/callback`, { ...own, schema: { params, querystring: answer } }, (request, reply) =>
    withPartner(reply, async (partner) => {
      const linked = await finishLink(deps, getMember(request).id, partner.program, request.query)
      if (!linked.ok) return showFailure(reply, partner, linked.error)
      return redirect(reply, partnerPath(partner.program, 'success'))
    }),
  )

  app.get(`${PATH}/unlink`, own, (_, reply) =>
    withPartner(reply, async (partner) =>
      (await isLinked(reply, partner.program))
        ? reply.page(<UnlinkPage partner={partner} />)
        : redirect(reply, partnerPath(partner.program, 'not-linked')),
    ),
  )

  // A member may leave a program whether it is on or off.
  app.post(`${PATH}/unlink`, own, async (request, reply) => {
    const { settings, params, site } = request
    const program = programAt(params.slug)
    if (!program) return notFound(reply)
    const unlinked = await unlink(deps, getMember(request).id, program)
    if (partnerAt(settings, params.slug))
      return redirect(reply, partnerPath(program, unlinked.ok ? 'unlinked' : 'not-linked'))
    const { title } = site.t.partners.outcomes[unlinked.ok ? 'unlinked' : 'not-linked']
    return redirect(reply.notice({ text: title }), '/account/rewards')
  })

  const outcome = { config: anyone, schema: { params, querystring: explained } }
  app.get(`${PATH}/*`, outcome, ({ params: { '*': step }, query, member }, reply) =>
    withPartner(reply, async (partner) => {
      if (!isOutcome(step))
        return reply.page(<PartnerOutcomePage partner={partner} outcome="error" reason={query.reason} />)
      if (!member) return signInFirst(reply)
      // History and bookmarks outlast a link.
      const linked = await isLinked(reply, partner.program)
      if (linked === saysLinked(step)) return reply.page(<PartnerOutcomePage partner={partner} outcome={step} />)
      return redirect(reply, partnerPath(partner.program, linked ? 'already-linked' : 'not-linked'))
    }),
  )
}

function signInFirst(reply: FastifyReply): FastifyReply {
  return redirect(reply, withQuery('/account/signin', { returnUrl: reply.request.url }))
}

function showFailure(reply: FastifyReply, { program }: Partner, { code }: LinkFailure): FastifyReply {
  if (code === 'ALREADY_LINKED') return redirect(reply, partnerPath(program, 'already-linked'))
  return redirect(reply, withQuery(partnerPath(program, 'error'), { reason: code }))
}
