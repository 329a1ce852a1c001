import { z } from 'zod'
import { staffWith } from '#http/access'
import { listQuery, optionalChoice, searchText } from '#http/inputs'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import { OUTCOMES } from '#model/activity'
import { mainTimeZone } from '#modules/stores'
import type { Deps } from '#platform/deps'
import { listTroubledJobs, retryJobs } from '#platform/jobs/troubled'
import { JobsPage } from '#views/operations/health/console/jobs'
import { ActivityPage } from '#views/settings/activity/console/activity'
import { listActions } from './staff-actions.js'

export function activityPages(app: App, deps: Deps): void {
  const actions = { querystring: listQuery.extend({ action: searchText, outcome: optionalChoice(OUTCOMES) }) }
  app.get('/admin/activity', { config: staffWith('settings'), schema: actions }, async ({ query, site }, reply) => {
    // A page and a call that do the same thing share a name.
    const named = Object.entries(site.t.activity.actions).filter(([, name]) => name === query.action)
    const found = await listActions(deps, {
      ...query,
      actions: query.action ? named.map(([route]) => route) : undefined,
    })
    return reply.page(<ActivityPage found={found} timeZone={await mainTimeZone(deps.db.read)} />)
  })

  const config = staffWith('support')
  const troubled = { querystring: listQuery.extend({ status: optionalChoice(['waiting', 'failed']) }) }
  app.get('/admin/jobs', { config, schema: troubled }, async ({ query }, reply) =>
    reply.page(<JobsPage found={await listTroubledJobs(deps, query)} />),
  )

  const retry = { body: z.object({ jobId: z.string().max(1000).optional() }).nullish() }
  app.post('/admin/jobs/retry', { config, schema: retry }, async ({ body, site }, reply) => {
    const count = await retryJobs(deps, body?.jobId)
    return redirect(reply.notice({ text: site.t.activity.jobs.retried(count) }), '/admin/jobs')
  })
}
