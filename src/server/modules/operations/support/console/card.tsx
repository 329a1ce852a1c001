import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { staffWith } from '#http/access'
import { id, listQuery } from '#http/inputs'
import { notFound, redirect } from '#http/respond'
import { getStaff } from '#http/staff-session'
import type { App } from '#http/types'
import { parseTypedCents } from '#model/typed-amount'
import { blockCard, unblockCard } from '#modules/stored-value'
import { mainTimeZone } from '#modules/stores'
import type { Deps } from '#platform/deps'
import { newToken } from '#platform/ids'
import { CardFilePage } from '#views/operations/support/console/card'
import type { AdjustmentAttempt } from '#views/operations/support/console/forms'
import { cardFilePath } from '#views/operations/support/console/paths'
import { adjustBalance } from '../adjust.js'
import { cardEntries, findCardFile } from '../files.js'
import { adjustmentForm, signed, withReason } from './forms.js'
import { findAccountFreeze, findCardFreeze } from './freezes.js'

const ONE = '/admin/support/cards/:cardId'
const params = z.object({ cardId: id })

export function supportCardPages(app: App, deps: Deps): void {
  const config = staffWith('support')

  async function show(reply: FastifyReply, cardId: string, page = 1, attempt?: AdjustmentAttempt) {
    const card = await findCardFile(deps.db.read, cardId)
    if (!card) return notFound(reply)
    const found = await cardEntries(deps.db.read, cardId, page)
    const freeze =
      card.state === 'blocked'
        ? await findCardFreeze(deps, cardId)
        : card.state === 'account_frozen' && card.owner
          ? await findAccountFreeze(deps, card.owner.id)
          : undefined
    const timeZone = await mainTimeZone(deps.db.read)
    return reply.page(<CardFilePage {...{ card, found, freeze, timeZone, attempt }} requestId={newToken()} />)
  }

  app.get(ONE, { config, schema: { params, querystring: listQuery } }, ({ params, query }, reply) =>
    show(reply, params.cardId, query.page),
  )

  app.post(ONE, { config, schema: { params, body: adjustmentForm } }, async (request, reply) => {
    const { params, body, site } = request
    const adjusted = await adjustBalance(deps, {
      subjectId: params.cardId,
      amount: signed(body.direction, parseTypedCents(body.amount)),
      reason: body.reason,
      requestId: body.requestId,
      staffId: getStaff(request).id,
    })
    if (!adjusted.ok) return show(reply.status(422), params.cardId, 1, { ...body, problem: adjusted.error })
    return redirect(reply.notice({ text: site.t.support.adjust.done }), cardFilePath(params.cardId))
  })

  for (const deed of ['block', 'unblock'] as const) {
    app.post(`${ONE}/${deed}`, { config, schema: { params, body: withReason } }, async ({ params, site }, reply) => {
      await (deed === 'block' ? blockCard : unblockCard)(deps, params.cardId)
      return redirect(reply.notice({ text: site.t.support.actions[deed].done }), cardFilePath(params.cardId))
    })
  }
}
