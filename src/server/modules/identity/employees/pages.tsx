import { z } from 'zod'
import { signedIn } from '#http/access'
import { getMember } from '#http/member-session'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { PartnerNumberPage } from '#views/identity/employees/partner-number'
import { claimPartnerNumber, dropPartnerNumber, findPartnerNumber } from './partner-number.js'

const PATH = '/account/personal/partner'

export function partnerNumberPages(app: App, deps: Deps): void {
  app.get(PATH, { config: signedIn }, async (request, reply) =>
    reply.page(<PartnerNumberPage number={await findPartnerNumber(deps.db.read, getMember(request).id)} />),
  )

  app.post(
    PATH,
    { config: signedIn, schema: { body: z.object({ partnerNumber: z.string().max(100) }) } },
    async (request, reply) => {
      const memberId = getMember(request).id
      const typed = request.body.partnerNumber
      const claimed = await claimPartnerNumber(deps, { memberId, number: typed, ip: request.ip })
      if (claimed.ok) return redirect(reply.notice({ text: request.site.t.partnerNumber.saved }), PATH)
      return reply
        .status(422)
        .page(
          <PartnerNumberPage
            number={await findPartnerNumber(deps.db.read, memberId)}
            typed={typed}
            problem={claimed.error}
          />,
        )
    },
  )

  app.post(`${PATH}/remove`, { config: signedIn }, async (request, reply) => {
    await deps.db.tx((tx) => dropPartnerNumber(tx, getMember(request).id))
    return redirect(reply.notice({ text: request.site.t.partnerNumber.removed }), PATH)
  })
}
