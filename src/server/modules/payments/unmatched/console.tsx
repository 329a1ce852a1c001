import { z } from 'zod'
import { staffWith } from '#http/access'
import { id, listQuery, optionalChoice } from '#http/inputs'
import { redirect } from '#http/respond'
import { getStaff } from '#http/staff-session'
import type { App } from '#http/types'
import {
  MAX_SETTLED_AT_ONCE,
  PAID_FOR,
  SETTLEMENTS,
  UNMATCHED_PATH,
  UNMATCHED_STATUSES,
} from '#model/unmatched-payment'
import type { Deps } from '#platform/deps'
import { SettleUnmatchedPage } from '#views/payments/unmatched/console/settle-unmatched'
import { SETTLE_PATH, UnmatchedPage } from '#views/payments/unmatched/console/unmatched'
import { chooseUnmatched, countOpenUnmatched, listUnmatched } from './list.js'
import { listComparisons } from './search.js'
import { settleUnmatched } from './settle.js'

/** For owners, since a lost payment belongs to no store. */
const config = staffWith('settings')
const ids = z.union([id, z.array(id).max(MAX_SETTLED_AT_ONCE)]).transform((given) => [...new Set([given].flat())])

export function unmatchedPages(app: App, deps: Deps): void {
  const { read } = deps.db

  const listing = { querystring: listQuery.extend({ status: optionalChoice(UNMATCHED_STATUSES) }) }
  app.get(UNMATCHED_PATH, { config, schema: listing }, async ({ query }, reply) =>
    reply.page(
      <UnmatchedPage
        found={await listUnmatched(read, { ...query, only: query.status })}
        open={await countOpenUnmatched(read)}
        comparisons={await listComparisons(deps)}
      />,
    ),
  )

  const choosing = { querystring: z.object({ id: ids.default([]), all: optionalChoice(PAID_FOR) }) }
  app.get(SETTLE_PATH, { config, schema: choosing }, async ({ query, site }, reply) => {
    const chosen = await chooseUnmatched(read, query.all ?? query.id)
    if (chosen.length > 0) return reply.page(<SettleUnmatchedPage chosen={chosen} />)
    return redirect(reply.notice({ tone: 'problem', text: site.t.unmatched.noneChosen }), UNMATCHED_PATH)
  })

  const settling = { body: z.object({ id: ids, status: z.enum(SETTLEMENTS) }) }
  app.post(SETTLE_PATH, { config, schema: settling }, async (request, reply) => {
    const { id: chosen, status } = request.body
    const words = request.site.t.unmatched.settle
    const count = await settleUnmatched(deps, chosen, status, getStaff(request).email)
    const done = words.done(count, status)
    const skipped = chosen.length - count
    reply.notice(skipped > 0 ? { tone: 'problem', text: `${done}. ${words.skipped(skipped)}` } : { text: done })
    return redirect(reply, UNMATCHED_PATH)
  })
}
