import { z } from 'zod'
import { anyone } from '#http/access'
import { firstName, id, vehicle } from '#http/inputs'
import { perMinute } from '#http/limits'
import { operation } from '#http/operation'
import { errorBody, refuse } from '#http/respond'
import { getCustomer } from '#http/session'
import type { App } from '#http/types'
import { isReady } from '#model/store'
import { assessStore, findStore } from '#modules/stores'
import type { Deps } from '#platform/deps'
import { pickupOption } from '../checkout/api/inputs.js'
import { findReceiptByToken } from '../orders/receipts.js'
import { checkIn } from './arrivals.js'
import { pickupTimes } from './plan-pickup.js'

const arrival = z.object({
  pickUpOption: pickupOption('CURBSIDE'),
  storeNumber: id.nullish(),
  orderToken: id,
  displayName: firstName.nullish(),
  vehicle: vehicle.nullish(),
  stallNumber: z.coerce.number().int().nullish(),
})

export function pickupCalls(app: App, deps: Deps): void {
  operation(app, 'storeTimeSlots', {
    config: anyone,
    variables: z.object({ storeNumber: id, itemCount: z.int().min(1).max(1000).default(1) }),
    async run({ storeNumber, itemCount }, request, reply) {
      const store = await findStore(deps.db.read, storeNumber)
      if (!store) return refuse(reply, 404, { code: 'STORE_NOT_FOUND' })

      const { estimateMinutes, slots } = await pickupTimes(deps, store, itemCount)
      const takesOrders = isReady(assessStore(deps, request.settings, store, getCustomer(request)))
      const listed = slots.map(({ startsAt, isAvailable }) => ({
        time: new Date(startsAt).toISOString().replace('.000', ''),
        available: takesOrders && isAvailable,
      }))
      const none = listed.length === 0 && errorBody(request, { code: 'NO_SERVICE_TIME' })
      return { storeByNumber: { storeNumber, estimateMinutes, scheduledOrdering: { slots: listed, ...none } } }
    },
  })

  operation(app, 'createCustomerArrival', {
    config: { ...anyone, ...perMinute(60) },
    variables: z.object({ input: arrival }),
    async run({ input: { orderToken, storeNumber, pickUpOption, ...given } }, _, reply) {
      const receipt = await findReceiptByToken(deps, orderToken)
      if (!receipt || (storeNumber && storeNumber !== receipt.store.storeNumber)) {
        return refuse(reply, 404, { code: 'ORDER_NOT_FOUND' })
      }
      const arrived = await checkIn(deps, receipt, { pickupOption: pickUpOption, ...given })
      if (!arrived.ok) return refuse(reply, 422, arrived.error)

      const { displayName, stallNumber, vehicle, arrivedAt } = arrived.value
      return {
        createCustomerArrival: { pickUpOption, displayName, stallNumber, vehicle, arrivedAt: new Date(arrivedAt) },
      }
    },
  })
}
