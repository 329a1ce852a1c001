import { sql } from 'drizzle-orm'
import { LRUCache } from 'lru-cache'
import pg from 'pg'
import { isFailure, Refusal } from '../result.js'
import { CREATE_MIGRATIONS_TABLE, pendingMigrations } from './migrations.js'
import { createOrm, createTx, type Orm } from './orm.js'
import type { Database } from './types.js'

const MIGRATION_LOCK = 0x64656d69

// Cents and epoch milliseconds are far below 2^53, and `sum` of them is numeric.
const types = new pg.TypeOverrides()
types.setTypeParser(pg.types.builtins.INT8, Number)
types.setTypeParser(pg.types.builtins.NUMERIC, Number)

export async function openPostgres(connectionString: string): Promise<Database> {
  // Two pools, so that transactions waiting on a lock never starve the reads.
  const writers = createPool(connectionString)
  const readers = createPool(connectionString)
  const close = async (): Promise<void> => void (await Promise.all([writers.end(), readers.end()]))
  try {
    await inTransaction(writers, migrate)
  } catch (error) {
    await close()
    if (error instanceof Refusal) throw error
    throw new Refusal(`DATABASE_URL: PostgreSQL could not be opened: ${(error as Error).message}`)
  }

  return {
    read: ormOn(readers),
    skipLocked: sql`for update skip locked`,
    async tx(work) {
      const effects: Array<() => void> = []
      const outcome = await inTransaction(writers, (client) => work(createTx(ormOn(client), effects)))
      if (!isFailure(outcome)) for (const effect of effects) effect()
      return outcome
    },
    async copyTo(file) {
      const { copyPostgres } = await import('./postgres-copy.js')
      return inTransaction(readers, (client) => copyPostgres(client, file))
    },
    async fillFrom(file) {
      const { fillPostgres } = await import('./postgres-copy.js')
      return inTransaction(writers, (client) => fillPostgres(client, file))
    },
    close,
  }
}

function createPool(connectionString: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    types,
    max: 10,
    connectionTimeoutMillis: 30_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  })
  // A lost connection fails its query, if it has one. Without listeners it would also end the process.
  const ignore = (): void => undefined
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore))
}

async function inTransaction<T>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect()
  let broken = false
  try {
    await client.query('begin')
    const outcome = await work(client)
    await client.query(isFailure(outcome) ? 'rollback' : 'commit')
    return outcome
  } catch (error) {
    await client.query('rollback').catch(() => {
      broken = true
    })
    throw error
  } finally {
    client.release(broken)
  }
}

const orms = new WeakMap<pg.Pool | pg.PoolClient, Orm>()
const translations = new LRUCache<string, string>({ max: 1000, memoMethod: toPostgres })

function ormOn(client: pg.Pool | pg.PoolClient): Orm {
  const orm =
    orms.get(client) ??
    createOrm(async (text, values, name) => {
      return (await client.query({ name, text: translations.memo(text), values, rowMode: 'array' })).rows
    })
  orms.set(client, orm)
  return orm
}

/** The two ways in which Drizzle's SQLite dialect is not PostgreSQL's. */
function toPostgres(text: string): string {
  let count = 0
  return text
    .replace(/'[^']*'|\?/g, (match) => (match === '?' ? `$${++count}` : match))
    .replace(/ on conflict \([^)]*\)/, (target) => target.replace(/"\w+"\./g, ''))
}

async function migrate(client: pg.PoolClient): Promise<void> {
  await client.query('select pg_advisory_xact_lock($1)', [MIGRATION_LOCK])
  await client.query(CREATE_MIGRATIONS_TABLE)
  const { rows } = await client.query<{ name: string }>('select name from migrations')
  const applied = rows.map((row) => row.name)
  for (const { name, sql: statements } of pendingMigrations('postgres', applied)) {
    await client.query(statements)
    await client.query('insert into migrations (name) values ($1)', [name])
  }
}
