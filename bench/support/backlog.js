import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import { sqliteFileIn } from '#platform/database/index'

const MAX_WAIT_MS = 300_000
const POLL_MS = 10

/** Waits until each of `backlogs` in turn is empty. Each is what follows `from` in a query. */
export async function untilNone({ folder, client }, backlogs) {
  const file = client ? undefined : new Sqlite(sqliteFileIn(folder), { readonly: true })
  const hasRows = async (query) => (file ? file.prepare(query).get() : (await client.query(query)).rows[0])
  const deadline = Date.now() + MAX_WAIT_MS
  for (const rows of backlogs) {
    while (await hasRows(`select 1 from ${rows} limit 1`)) {
      assert(Date.now() < deadline, `There are still ${rows}`)
      await sleep(POLL_MS)
    }
  }
  file?.close()
}
