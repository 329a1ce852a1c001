import { z } from 'zod'
import { signedIn } from '#http/access'
import { id, tipCents, typedText } from '#http/inputs'
import { getMember } from '#http/member-session'
import { flashProblem, notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { receiptPath } from '#model/card'
import { parseTypedCents } from '#model/typed-amount'
import type { Deps } from '#platform/deps'
import { fail } from '#platform/result'
import { HistoryListPage } from '#views/sales/history/history'
import { LoadReceiptPage, OrderReceiptPage } from '#views/sales/history/receipt'
import { changeTip, tipOpenUntil } from '../orders/change-tip.js'
import { findMemberReceipt } from '../orders/receipts.js'
import { findLoadReceipt, findMemberTimeZone, memberHistory } from './member-history.js'

const LAST_PAGE = 500

const params = z.object({ id })

export function historyPages(app: App, deps: Deps): void {
  const { read } = deps.db

  const paged = { querystring: z.object({ page: z.coerce.number().int().min(1).max(LAST_PAGE).default(1) }) }
  app.get('/account/history', { config: signedIn, schema: paged }, async (request, reply) => {
    const { id: memberId } = getMember(request)
    const { page } = request.query
    const history = await memberHistory(read, memberId, page)
    return reply.page(<HistoryListPage {...history} page={page} timeZone={await findMemberTimeZone(read, memberId)} />)
  })

  app.get('/account/history/:id', { config: signedIn, schema: { params } }, async (request, reply) => {
    const { id: memberId } = getMember(request)
    const { settings } = request
    const receipt = await findMemberReceipt(deps, memberId, request.params.id)
    if (receipt) {
      const until = tipOpenUntil(deps, settings, receipt)
      return reply.page(
        <OrderReceiptPage receipt={receipt} tips={until ? { until, options: settings.tipOptions } : null} />,
      )
    }
    const load = await findLoadReceipt(read, memberId, request.params.id)
    return load
      ? reply.page(<LoadReceiptPage load={load} timeZone={await findMemberTimeZone(read, memberId)} />)
      : notFound(reply)
  })

  const tipping = { params, body: z.object({ tip: typedText }) }
  app.post('/account/history/:id/tip', { config: signedIn, schema: tipping }, async (request, reply) => {
    const orderId = request.params.id
    const tip = tipCents.safeParse(parseTypedCents(request.body.tip))
    const changed = tip.success
      ? await changeTip(deps, getMember(request).id, orderId, tip.data)
      : fail({ code: 'INVALID_TIP' })
    if (changed.ok) reply.notice({ text: request.site.t.history.tip[tip.data ? 'saved' : 'removed'] })
    else if (changed.error.code === 'ORDER_NOT_FOUND') return notFound(reply)
    else flashProblem(reply, changed.error)
    return redirect(reply, receiptPath(orderId))
  })
}
