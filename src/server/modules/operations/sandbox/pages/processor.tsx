import { z } from 'zod'
import { staffWith } from '#http/access'
import { decline } from '#http/decline'
import { cents, id, listQuery, typedText } from '#http/inputs'
import { flashOutcome, redirect } from '#http/respond'
import type { App } from '#http/types'
import { DISPUTE_STATUSES } from '#model/dispute'
import { parseTypedCents } from '#model/typed-amount'
import { UNMATCHED_PATH } from '#model/unmatched-payment'
import { playLostPayment } from '#modules/payments'
import { listSandboxCharges, playDispute, playRefund } from '#modules/sales'
import type { Deps, Sandbox } from '#platform/deps'
import { purchaseKinds as kinds } from '#server/purchase-kinds'
import { SandboxProcessorPage } from '#views/operations/sandbox/processor'

const PAGE = '/sandbox/processor'

const config = staffWith('console')
const params = z.object({ id })
const status = z.enum(DISPUTE_STATUSES)
const amount = cents.min(1).optional()

/** What happens at a processor without the app: disputes, refunds from its dashboard, and payments that we lost. */
export function processorRoutes(app: App, deps: Deps, sandbox: Sandbox): void {
  const play = (chargeId: string, amountCents?: number) => ({ sandbox, kinds, chargeId, amountCents })

  const dispute = { params, body: z.object({ status, amount }) }
  app.post('/sandbox/charges/:id/dispute', { config, schema: dispute }, async ({ params, body }, reply) => {
    const played = await playDispute(deps, play(params.id, body.amount), body.status)
    return played.ok ? { ...params, status: body.status } : decline(reply, played.error)
  })

  const refund = { params, body: z.strictObject({ amount, requestId: id.optional() }) }
  app.post('/sandbox/charges/:id/refund', { config, schema: refund }, async ({ params, body }, reply) => {
    const played = await playRefund(deps, play(params.id, body.amount), body.requestId)
    return played.ok ? { ...params, amount: played.value } : decline(reply, played.error)
  })

  app.post('/sandbox/lost-payment', { config: staffWith('settings') }, async ({ site }, reply) => {
    await playLostPayment(deps, sandbox)
    return redirect(reply.notice({ text: site.t.unmatched.played }), UNMATCHED_PATH)
  })

  app.get(PAGE, { config, schema: { querystring: listQuery } }, async ({ query }, reply) =>
    reply.page(<SandboxProcessorPage found={await listSandboxCharges(deps.db.read, query.page)} />),
  )

  const form = { params, body: z.object({ status: status.optional(), amount: typedText }) }
  app.post(`${PAGE}/:id`, { config, schema: form }, async ({ params, body, site }, reply) => {
    const played = await (body.status
      ? playDispute(deps, play(params.id), body.status)
      : playRefund(deps, play(params.id, parseTypedCents(body.amount) || 0)))
    return redirect(flashOutcome(reply, played, site.t.disputes.sandbox.played), PAGE)
  })
}
