import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { staffWith } from '#http/access'
import { id, listQuery } from '#http/inputs'
import { notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import type { StaffAction } from '#model/activity'
import type { CardFile } from '#model/support'
import { parseTypedCents } from '#model/typed-amount'
import { findLastAction } from '#modules/settings'
import { blockCard, unblockCard } from '#modules/stored-value'
import { mainTimeZone } from '#modules/stores'
import type { Deps } from '#platform/deps'
import { newToken } from '#platform/ids'
import { CardFilePage } from '#views/operations/support/console/card'
import type { AdjustmentAttempt } from '#views/operations/support/console/forms'
import { cardFilePath } from '#views/operations/support/console/paths'
import { adjustBalance } from '../adjust.js'
import { cardEntries, findCardFile } from '../files.js'
import { adjustmentForm, readAdjustment, withReason } from './forms.js'
import { FREEZING } from './member.js'

const ONE = '/admin/support/cards/:cardId'
const params = z.object({ cardId: id })

export function supportCardPages(app: App, deps: Deps): void {
  const config = staffWith('support')

  async function show(reply: FastifyReply, cardId: string, page = 1, attempt?: AdjustmentAttempt) {
    const card = await findCardFile(deps.db.read, cardId)
    if (!card) return notFound(reply)
    const found = await cardEntries(deps.db.read, cardId, page)
    const freeze = await findFreeze(deps, card)
    const timeZone = await mainTimeZone(deps.db.read)
    return reply.page(<CardFilePage {...{ card, found, freeze, timeZone, attempt }} requestId={newToken()} />)
  }

  app.get(ONE, { config, schema: { params, querystring: listQuery } }, ({ params, query }, reply) =>
    show(reply, params.cardId, query.page),
  )

  app.post(ONE, { config, schema: { params, body: adjustmentForm } }, async (request, reply) => {
    const { params, body, site } = request
    const adjusted = await adjustBalance(deps, readAdjustment(request, params.cardId, parseTypedCents(body.amount)))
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

/** Who froze it, when and why is on record in the staff log. */
async function findFreeze(deps: Deps, { id, state, owner }: CardFile): Promise<StaffAction | undefined> {
  if (state === 'blocked') return findLastAction(deps, `POST ${ONE}/block`, id)
  return state === 'account_frozen' && owner ? findLastAction(deps, FREEZING, owner.id) : undefined
}
