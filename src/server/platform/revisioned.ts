import { and, gt, lt } from 'drizzle-orm'
import type { Database, Reader, Tx } from './database/index.js'
import { prepared } from './database/prepared.js'
import type { Deps } from './deps.js'
import { newId } from './ids.js'
import { readKeyValue, writeKeyValue } from './key-values.js'
import { keyValues } from './tables.js'

const FIRST_REVISION = 'revision:first'

const selectRevisions = prepared((reader: Reader) =>
  reader
    .select()
    .from(keyValues)
    .where(and(gt(keyValues.name, 'revision:'), lt(keyValues.name, 'revision;'))),
)

/** Every collection's, in one query, and only once in a transaction or a request. */
function readRevisions(reader: Reader): Promise<Map<string, string>> {
  const { seen = {} } = reader
  seen.revisions ??= selectRevisions(reader).then((rows) => new Map(rows.map(({ name, value }) => [name, value])))
  return seen.revisions
}

/** For one request or job that changes no collection: all its reads go by the revisions as they are now. */
export function withOneRevisionCheck(deps: Deps): Deps {
  const read = { ...deps.db.read, seen: {} }
  // Whoever needs them hears of a failure.
  readRevisions(read).catch(() => undefined)
  return { ...deps, db: { ...deps.db, read } }
}

interface Revisioned<T> {
  /** Checks the revision, so no process ever serves what another has replaced. */
  get(reader: Reader): Promise<T>
  /** Call it first in each transaction that changes the collection. It also queues such writers on PostgreSQL. */
  revise(tx: Tx): Promise<void>
}

/** Caches a collection in memory for as long as its revision in the database stays the same. */
export function revisioned<T>(name: string, load: (reader: Reader) => Promise<T>): Revisioned<T> {
  const key = `revision:${name}`
  // Revisions are random, so neither a rolled-back one nor another database's can match.
  let held: { revision: string; value: T } | undefined

  return {
    async get(reader) {
      // A transaction that is changing the collection sees its own half-done work, which nobody else may.
      if (reader.seen?.changing?.has(name)) return load(reader)
      const revisions = await readRevisions(reader)
      const revision = revisions.get(key) ?? revisions.get(FIRST_REVISION)
      if (held && held.revision === revision) return held.value
      const value = await load(reader)
      if (revision) held = { revision, value }
      return value
    },
    async revise(tx) {
      // It may wait here for another writer, whose changes to other collections it must then see.
      tx.seen = { changing: new Set(tx.seen?.changing).add(name) }
      await writeKeyValue(tx, key, newId('rev'))
    },
  }
}

/** Names the state of this database's collections before their first change, so that they can be cached then too. */
export async function startRevisions(db: Database): Promise<void> {
  if (!(await readKeyValue(db.read, FIRST_REVISION)))
    await db.tx((tx) => writeKeyValue(tx, FIRST_REVISION, newId('rev')))
}
