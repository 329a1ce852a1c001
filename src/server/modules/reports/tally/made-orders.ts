import { inArray, sql } from 'drizzle-orm'
import { orders } from '#modules/sales/orders/tables'
import { SECOND } from '#platform/clock'
import { makeTimes } from '../tables.js'
import type { Source } from './source.js'

/** An order counts on the day that it was placed. After an undo on the board, its first time comes out again. */
export const madeOrders: Source = {
  table: orders,
  isUnreported: sql`coalesce(ready_at, 0) <> reported_ready_at`,
  inOrderOf: orders.id,

  async count(tx, sheet, ids) {
    const { id, storeNumber, placedAt: at, scheduledFor, readyBy, readyAt, reportedReadyAt } = orders
    const found = await tx
      .select({ storeNumber, at, scheduledFor, readyBy, readyAt, reportedReadyAt })
      .from(orders)
      .where(inArray(id, ids))

    for (const order of found) {
      const secondsTo = (time: number): number => Math.max(0, Math.round((time - order.at) / SECOND))
      const add = (times: 1 | -1, madeAt: number): void => {
        const timed = order.scheduledFor ? 0 : times
        sheet.add(makeTimes, order, {
          made: times,
          late: madeAt > order.readyBy ? times : 0,
          timed,
          waitedSeconds: timed * secondsTo(madeAt),
          promisedSeconds: timed * secondsTo(order.readyBy),
        })
      }
      if (order.reportedReadyAt) add(-1, order.reportedReadyAt)
      if (order.readyAt) add(1, order.readyAt)
    }
    await tx
      .update(orders)
      .set({ reportedReadyAt: sql`coalesce(${readyAt}, 0)` })
      .where(inArray(id, ids))
  },
}
