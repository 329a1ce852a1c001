import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { staffWith } from '#http/access'
import { id, listQuery, optionalChoice, typedText } from '#http/inputs'
import { flashProblem, notFound, redirect } from '#http/respond'
import { getStaff } from '#http/staff-session'
import type { App } from '#http/types'
import { withQuery } from '#model/paths'
import type { Staff } from '#model/staff'
import type { Store } from '#model/store'
import { TILL_KINDS, type TillTransaction, tillPath } from '#model/till'
import { parseTypedCents } from '#model/typed-amount'
import { ownStore, storeParams } from '#modules/stores/directory/http/own-store'
import { storePicker } from '#modules/stores/directory/http/store-picker'
import type { Deps } from '#platform/deps'
import { newToken } from '#platform/ids'
import { fail, type Result } from '#platform/result'
import type { Problem } from '#views/messages/index'
import { ReceiptPage } from '#views/sales/till/console/receipt'
import { TillPage, type TillState } from '#views/sales/till/console/till'
import { TransactionsPage } from '#views/sales/till/console/transactions'
import { cashOut } from './cash-out.js'
import { chargeCard } from './charge-card.js'
import { findTransaction, listTransactions } from './find-transactions.js'
import { activateCard, reloadWithCash } from './load-card.js'
import { readCard } from './read-card.js'
import { redeemReward } from './redeem-reward.js'
import { voidTransaction } from './void-transaction.js'

const TILL = '/admin/till/:storeNumber'

const body = z.object({
  action: z.enum(['charge', 'part', 'reload', 'activation', 'redemption', 'cash_out']).default('charge'),
  requestId: id,
  cardNumber: typedText,
  amount: typedText,
  tax: typedText,
  rewardCode: typedText,
})

async function act(
  deps: Deps,
  { action, amount, tax, ...scan }: z.output<typeof body> & { staff: Staff; storeNumber: string },
): Promise<Result<TillTransaction, Problem>> {
  const request = {
    ...scan,
    amountCents: parseTypedCents(amount),
    taxCents: parseTypedCents(tax),
    allowPartial: action === 'part',
  }
  if (Number.isNaN(request.amountCents)) return fail({ code: 'INVALID_TILL_AMOUNT' })
  if (Number.isNaN(request.taxCents)) return fail({ code: 'INVALID_TILL_TAX' })
  const actions = {
    charge: chargeCard,
    part: chargeCard,
    reload: reloadWithCash,
    activation: activateCard,
    redemption: redeemReward,
    cash_out: cashOut,
  }
  return actions[action](deps, request)
}

export function tillPages(app: App, deps: Deps): void {
  const config = staffWith('board')
  storePicker(app, deps, { path: '/admin/till', name: 'till', getHref: tillPath })

  const show = (reply: FastifyReply, store: Store, state: TillState) =>
    reply.page(<TillPage {...state} store={store} requestId={newToken()} now={deps.clock.now()} />)

  const outcome = z.object({ done: id.optional(), due: z.coerce.number().int().optional() })
  app.get(TILL, { config, schema: { params: storeParams, querystring: outcome } }, async (request, reply) => {
    const store = await ownStore(deps, request)
    if (!store) return notFound(reply)
    const { done, due: dueCents } = request.query
    return show(
      reply,
      store,
      done ? { done: await findTransaction(deps.db.read, store.storeNumber, done), dueCents } : {},
    )
  })

  app.post(TILL, { config, schema: { params: storeParams, body } }, async (request, reply) => {
    const store = await ownStore(deps, request)
    if (!store) return notFound(reply)
    const { action, amount, tax, cardNumber } = request.body
    const scan = { ...request.body, staff: getStaff(request), storeNumber: store.storeNumber }

    const isLookup = action === 'charge' && !amount.trim()
    const done = isLookup ? undefined : await act(deps, scan)
    if (done?.ok) {
      const due = action === 'part' ? parseTypedCents(amount) : null
      return redirect(reply, withQuery(tillPath(store.storeNumber), { done: done.value.id, due }))
    }

    const card = await readCard(deps, scan)
    const problem = card.ok ? done?.error : card.error
    return show(reply.status(problem ? 422 : 200), store, {
      problem,
      scanned: card.ok ? { ...card.value, cardNumber } : undefined,
      sale: action === 'charge' || action === 'part' ? { amount, tax } : undefined,
      dueCents: problem?.code === 'INSUFFICIENT_BALANCE' ? parseTypedCents(amount) : undefined,
    })
  })

  const listing = { params: storeParams, querystring: listQuery.extend({ kind: optionalChoice(TILL_KINDS) }) }
  app.get(`${TILL}/transactions`, { config, schema: listing }, async (request, reply) => {
    const store = await ownStore(deps, request)
    if (!store) return notFound(reply)
    const found = await listTransactions(deps, store.storeNumber, request.query)
    return reply.page(<TransactionsPage store={store} found={found} now={deps.clock.now()} />)
  })

  const one = { config, schema: { params: storeParams.extend({ transactionId: id }) } }
  app.get(`${TILL}/transactions/:transactionId`, one, async (request, reply) => {
    const store = await ownStore(deps, request)
    const done = store && (await findTransaction(deps.db.read, store.storeNumber, request.params.transactionId))
    return store && done ? reply.page(<ReceiptPage store={store} done={done} />) : notFound(reply)
  })

  app.post(`${TILL}/transactions/:transactionId/void`, one, async (request, reply) => {
    if (!(await ownStore(deps, request))) return notFound(reply)
    const { storeNumber, transactionId } = request.params
    const requestId = `void ${transactionId}`
    const done = await voidTransaction(deps, { staff: getStaff(request), storeNumber, transactionId, requestId })
    if (!done.ok) flashProblem(reply, done.error)
    return redirect(reply, withQuery(tillPath(storeNumber), { done: done.ok ? done.value.id : null }))
  })
}
