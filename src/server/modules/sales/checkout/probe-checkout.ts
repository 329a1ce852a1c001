import { sql } from 'drizzle-orm'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { dropKeyValue, writeKeyValue } from '#platform/key-values'
import { orders } from '../orders/tables.js'

/**
 * Needs what an order needs: a place in the queue of writers, and a database that lets orders be written. Only with
 * `touchesDisk` does it commit a change, which costs a sync, and an upload where there is a replica.
 */
export async function probeCheckout({ db }: Deps, touchesDisk: boolean): Promise<void> {
  await db.tx(async (tx) => {
    await tx.update(orders).set({ tipCents: 0 }).where(sql`1 = 0`)
    if (!touchesDisk) return
    // A row of its own, so that no node's probe waits for another's.
    const name = newId('probe')
    await writeKeyValue(tx, name, '')
    await dropKeyValue(tx, name)
  })
}
