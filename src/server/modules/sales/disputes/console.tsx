import { z } from 'zod'
import { staffWith } from '#http/access'
import { id, listQuery, optionalChoice } from '#http/inputs'
import { notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { DISPUTE_STATUSES, disputePath } from '#model/dispute'
import { liftBlock } from '#modules/payments'
import type { Deps } from '#platform/deps'
import { DisputePage } from '#views/sales/disputes/console/dispute'
import { evidenceText } from '#views/sales/disputes/console/evidence'
import { DisputeListPage } from '#views/sales/disputes/console/list'
import { findDispute, listDisputes } from './read-disputes.js'

/** Not for managers, since a dispute belongs to no one store. */
const config = staffWith('support')
const schema = { params: z.object({ id }) }

export function disputePages(app: App, deps: Deps): void {
  const querystring = listQuery.extend({ status: optionalChoice(DISPUTE_STATUSES) })
  app.get('/admin/disputes', { config, schema: { querystring } }, async ({ query }, reply) =>
    reply.page(<DisputeListPage found={await listDisputes(deps.db.read, query.status, query.page)} />),
  )

  app.get('/admin/disputes/:id', { config, schema }, async ({ params }, reply) => {
    const dispute = await findDispute(deps.db.read, params.id)
    return dispute ? reply.page(<DisputePage dispute={dispute} />) : notFound(reply)
  })

  const download = { config: { ...config, isDownload: true }, schema }
  app.get('/admin/disputes/:id/evidence.txt', download, async ({ params, site }, reply) => {
    const dispute = await findDispute(deps.db.read, params.id)
    if (!dispute) return notFound(reply)
    return reply
      .type('text/plain; charset=utf-8')
      .header('content-disposition', `attachment; filename="evidence-${dispute.id}.txt"`)
      .header('cache-control', 'no-store')
      .send(evidenceText(site, dispute))
  })

  app.post('/admin/disputes/:id/unblock', { config, schema }, async ({ params, site }, reply) => {
    if (!(await findDispute(deps.db.read, params.id))) return notFound(reply)
    await liftBlock(deps, params.id)
    return redirect(reply.notice({ text: site.t.disputes.block.lifted }), disputePath(params.id))
  })
}
