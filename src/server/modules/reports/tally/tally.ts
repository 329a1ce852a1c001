import { setImmediate as breathe } from 'node:timers/promises'
import { sql } from 'drizzle-orm'
import { readDirectory } from '#modules/stores'
import type { Reader } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { writeKeyValue } from '#platform/key-values'
import { addresses } from './card-activity.js'
import { ledger } from './ledger.js'
import { madeOrders } from './made-orders.js'
import { charges, refunds } from './processor.js'
import { newSheet } from './sheet.js'
import type { Source } from './source.js'
import { visits } from './visits.js'

/** Few enough that a checkout which waits behind them doesn't notice. */
const BATCH = 100

/** Brings the reports' sums up to date, a short transaction at a time. Any number of callers may, on any node. */
export async function tally({ db }: Deps): Promise<void> {
  for (const source of [ledger, charges, refunds, madeOrders, visits, addresses]) {
    // Looking first keeps an idle server from taking the write lock.
    let isBehind = Boolean(await unreported(db.read, source, 1).get())
    while (isBehind) {
      isBehind = await db.tx(async (tx) => {
        // Callers take turns on this row.
        await writeKeyValue(tx, 'reports-tally', '')
        const { table } = source
        const due = await tx
          .select({ id: table.id })
          .from(table)
          .where(sql`${table.id} in (${unreported(tx, source, BATCH).getSQL()} ${db.skipLocked})`)
        const sheet = newSheet(await readDirectory(tx))
        await source.count(
          tx,
          sheet,
          due.map(({ id }) => String(id)),
        )
        await sheet.write(tx)
        return due.length === BATCH
      })
      await breathe()
    }
  }
}

function unreported(reader: Reader, { table, isUnreported, inOrderOf }: Source, max: number) {
  return reader.select({ id: table.id }).from(table).where(isUnreported).orderBy(inOrderOf).limit(max)
}
