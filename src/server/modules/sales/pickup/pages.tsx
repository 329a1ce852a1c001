import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { anyone } from '#http/access'
import { firstName, id, vehicle } from '#http/inputs'
import { perMinute } from '#http/limits'
import { redirect, refuse } from '#http/respond'
import { getCustomer } from '#http/session'
import type { App } from '#http/types'
import type { Receipt } from '#model/order'
import { withQuery } from '#model/paths'
import { isAwaited } from '#model/pickup'
import { isCurbsideOpen, type StoreStanding } from '#model/store'
import { assessStore, findStore } from '#modules/stores'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import type { Problem } from '#views/messages/index'
import { CheckedInPage, CurbsidePage, NoCheckInPage } from '#views/sales/pickup/curbside'
import { PickupPage, type Visit } from '#views/sales/pickup/options'
import { readCart } from '../cart/cart.js'
import { findReceiptByToken } from '../orders/receipts.js'
import { checkIn, checkInProblem, findArrival } from './arrivals.js'

const optional = <T,>(schema: z.ZodType<T>) => schema.optional().catch(undefined)
const querystring = z.object({
  orderToken: optional(id),
  storeNumber: optional(id),
  firstName: optional(firstName),
  platform: optional(id),
})
const body = z.object({
  stallNumber: optional(z.coerce.number().int()),
  displayName: optional(firstName),
  vehicle: vehicle.optional(),
})

export function pickupPages(app: App, deps: Deps): void {
  const route = { config: anyone, schema: { querystring } }

  app.get('/pickup', route, async (request, reply) => {
    const found = await lookUp(deps, request, request.query)
    if (!found.ok) return refuse(reply, 404, found.error)
    const { standing, problem } = found.value
    return reply.page(
      <PickupPage standing={standing} canCheckIn={standing !== null && !problem} visit={request.query} />,
    )
  })

  app.get('/pickup/curbside', route, (request, reply) => showCurbside(deps, reply, request.query))

  const checkingIn = { config: { ...anyone, ...perMinute(60) }, schema: { querystring, body } }
  app.post('/pickup/curbside', checkingIn, async (request, reply) => {
    const { query: visit, body: typed } = request
    const receipt = await findReceiptByToken(deps, visit.orderToken ?? '')
    const arrived = receipt
      ? await checkIn(deps, receipt, { pickupOption: 'CURBSIDE', ...typed }).catch((err) => {
          // Whatever broke, the customer is in a car and needs to hear what to do.
          request.log.error({ err }, 'a check-in failed')
          return fail({ code: 'CHECK_IN_FAILED' })
        })
      : fail({ code: 'ORDER_NOT_FOUND' })
    if (arrived.ok) return redirect(reply, withQuery('/pickup/curbside/success', visit))

    const problem = arrived.error
    return showCurbside(deps, reply.status(problem.code === 'CHECK_IN_FAILED' ? 503 : 422), visit, {
      ...typed,
      problem,
    })
  })

  app.get('/pickup/curbside/success', route, async (request, reply) => {
    const receipt = await findReceiptByToken(deps, request.query.orderToken ?? '')
    const arrival = receipt && (await findArrival(deps, receipt.order.orderId))
    const isStale = receipt && (!arrival || !isAwaited(receipt.order, receipt.asOf))
    if (isStale) return redirect(reply, withQuery('/pickup/curbside', request.query))
    return reply.page(<CheckedInPage visit={request.query} arrival={arrival} />)
  })
}

async function showCurbside(
  deps: Deps,
  reply: FastifyReply,
  visit: Visit,
  typed: z.output<typeof body> & { problem?: Problem } = {},
): Promise<FastifyReply> {
  const found = await lookUp(deps, reply.request, visit)
  if (!found.ok) return refuse(reply, 404, found.error)

  const { standing, receipt, problem } = found.value
  if (!standing || problem) return reply.page(<NoCheckInPage visit={visit} problem={problem} />)

  const arrival = receipt && (await findArrival(deps, receipt.order.orderId))
  return reply.page(
    <CurbsidePage
      store={standing.store}
      visit={visit}
      displayName={typed.displayName ?? arrival?.displayName ?? visit.firstName ?? receipt?.order.customerName ?? ''}
      stallNumber={typed.stallNumber ?? arrival?.stallNumber}
      vehicle={typed.vehicle ?? arrival?.vehicle}
      problem={typed.problem}
    />,
  )
}

/** The order's store, else the one in the address, else the one that the customer has chosen; and why its curb is closed. */
async function lookUp(
  deps: Deps,
  request: FastifyRequest,
  { orderToken, storeNumber }: Visit,
): Promise<Result<{ standing: StoreStanding | null; receipt?: Receipt; problem?: Problem }, Problem>> {
  const receipt = orderToken ? await findReceiptByToken(deps, orderToken) : undefined
  if (orderToken && !receipt) return fail({ code: 'ORDER_NOT_FOUND' })

  const customer = getCustomer(request)
  const store =
    receipt?.store ?? (await findStore(deps.db.read, storeNumber ?? (await readCart(deps, customer)).storeNumber ?? ''))
  if (storeNumber && !store) return fail({ code: 'STORE_NOT_FOUND' })
  if (!store) return ok({ standing: null })

  const standing = assessStore(deps, request.settings, store, customer)
  if (receipt) return ok({ standing, receipt, problem: checkInProblem(deps, receipt, 'CURBSIDE') })
  return ok({ standing, problem: isCurbsideOpen(standing) ? undefined : { code: 'CURBSIDE_UNAVAILABLE' } })
}
