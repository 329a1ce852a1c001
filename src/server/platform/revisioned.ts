import { eq, type SQL, sql } from 'drizzle-orm'
import type { Database, Reader, Tx } from './database/index.js'
import { type Given, preparedRow } from './database/prepared.js'
import { newId } from './ids.js'
import { readKeyValue, writeKeyValue } from './key-values.js'
import { keyValues } from './tables.js'

const FIRST_REVISION = 'revision:first'

const matchRevision = (name: Given<string> | string): SQL =>
  sql`(select ${keyValues.value} from ${keyValues} where ${eq(keyValues.name, name)})`

const readRevision = preparedRow((reader: Reader, name: Given<string>) =>
  reader
    .select({ revision: sql<string>`coalesce(${matchRevision(name)}, ${keyValues.value})` })
    .from(keyValues)
    .where(eq(keyValues.name, FIRST_REVISION)),
)

interface Revisioned<T> {
  /** Reads the revision, once in a transaction, so no process ever serves what another has replaced. */
  get(reader: Reader): Promise<T>
  /** Call it first in each transaction that changes the collection. It also queues such writers on PostgreSQL. */
  revise(tx: Tx): Promise<void>
}

/** Caches a collection in memory for as long as its revision in the database stays the same. */
export function revisioned<T>(name: string, load: (reader: Reader) => Promise<T>): Revisioned<T> {
  const key = `revision:${name}`
  // Revisions are random, so neither a rolled-back one nor another database's can match.
  let held: { revision: string; value: T } | undefined

  async function current(reader: Reader): Promise<{ value: T }> {
    const revision = (await readRevision(reader, key))?.revision
    if (held && held.revision === revision) return held
    const value = await load(reader)
    if (revision) held = { revision, value }
    return { value }
  }

  return {
    async get(reader) {
      const seen = reader.seen?.get(name)
      // A transaction that is changing the collection sees its own half-done work, which nobody else may.
      if (seen === null) return load(reader)
      if (seen) return seen.value as T
      const found = await current(reader)
      reader.seen?.set(name, found)
      return found.value
    },
    async revise(tx) {
      tx.seen?.set(name, null)
      await writeKeyValue(tx, key, newId('rev'))
    },
  }
}

/** Names the state of this database's collections before their first change, so that they can be cached then too. */
export async function startRevisions(db: Database): Promise<void> {
  if (!(await readKeyValue(db.read, FIRST_REVISION)))
    await db.tx((tx) => writeKeyValue(tx, FIRST_REVISION, newId('rev')))
}
