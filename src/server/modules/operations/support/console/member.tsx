import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { staffWith } from '#http/access'
import { id } from '#http/inputs'
import { flashOutcome, notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import type { Member } from '#model/member'
import { clearSecondStep, findMember, offerReset, resendConfirmation } from '#modules/identity'
import { starStatement } from '#modules/loyalty'
import { recentOrders } from '#modules/sales'
import { findLastAction } from '#modules/settings'
import { mainTimeZone } from '#modules/stores'
import type { Deps } from '#platform/deps'
import { newToken } from '#platform/ids'
import { ok, type Result } from '#platform/result'
import type { Problem } from '#views/messages/index'
import type { AdjustmentAttempt } from '#views/operations/support/console/forms'
import { MemberFilePage } from '#views/operations/support/console/member'
import { memberFilePath } from '#views/operations/support/console/paths'
import { adjustMemberStars } from '../adjust.js'
import { findMemberFile } from '../files.js'
import { freezeAccount } from '../freeze.js'
import { adjustmentForm, readAdjustment, withReason } from './forms.js'

const ONE = '/admin/support/members/:memberId'
export const FREEZING = `POST ${ONE}/freeze`
const LATEST = { limit: 10, offset: 0 }
const params = z.object({ memberId: id })

export function supportMemberPages(app: App, deps: Deps): void {
  const config = staffWith('support')

  async function show(reply: FastifyReply, memberId: string, attempt?: AdjustmentAttempt) {
    const member = await findMemberFile(deps, memberId)
    if (!member) return notFound(reply)
    const orders = await recentOrders(deps, { among: null, search: memberId, ...LATEST })
    const stars = await starStatement(deps.db.read, memberId, LATEST)
    const freeze = member.isFrozen ? await findLastAction(deps, FREEZING, memberId) : undefined
    const timeZone = await mainTimeZone(deps.db.read)
    return reply.page(
      <MemberFilePage {...{ member, orders, stars, freeze, timeZone, attempt }} requestId={newToken()} />,
    )
  }

  app.get(ONE, { config, schema: { params } }, ({ params }, reply) => show(reply, params.memberId))

  app.post(ONE, { config, schema: { params, body: adjustmentForm } }, async (request, reply) => {
    const { params, body, site } = request
    const stars = /^\d+$/.test(body.amount.trim()) ? Number(body.amount) : Number.NaN
    const adjusted = await adjustMemberStars(deps, readAdjustment(request, params.memberId, stars))
    if (!adjusted.ok) return show(reply.status(422), params.memberId, { ...body, problem: adjusted.error })
    return redirect(reply.notice({ text: site.t.support.adjust.done }), memberFilePath(params.memberId))
  })

  function deed(
    name: 'freeze' | 'unfreeze' | 'clear-second-step' | 'send-reset' | 'send-confirmation',
    body: z.ZodType,
    act: (member: Member) => Promise<Result<undefined, Problem>> | Promise<void>,
  ): void {
    app.post(`${ONE}/${name}`, { config, schema: { params, body } }, async ({ params, site }, reply) => {
      const member = await findMember(deps.db.read, params.memberId)
      if (!member) return notFound(reply)
      const outcome = (await act(member)) ?? ok()
      return redirect(flashOutcome(reply, outcome, site.t.support.actions[name].done), memberFilePath(member.id))
    })
  }

  deed('freeze', withReason, ({ id }) => freezeAccount(deps, id, true))
  deed('unfreeze', withReason, ({ id }) => freezeAccount(deps, id, false))
  deed('clear-second-step', withReason, ({ id }) => clearSecondStep(deps, id))
  deed('send-reset', z.unknown(), ({ email }) => offerReset(deps, { sealedEmail: deps.secrets.seal(email) }))
  deed('send-confirmation', z.unknown(), (member) => resendConfirmation(deps, member))
}
