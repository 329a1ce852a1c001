import { sql } from 'drizzle-orm'
import { LRUCache } from 'lru-cache'
import pg from 'pg'
import { sha256 } from '../ids.js'
import { isFailure, Refusal } from '../result.js'
import { CREATE_MIGRATIONS_TABLE, pendingMigrations } from './migrations.js'
import { createOrm, type Orm, runWork } from './orm.js'
import { describeConnectionError, withVerifiedTls } from './postgres-tls.js'
import type { Database } from './types.js'

const MIGRATION_LOCK = 0x64656d69

/** In milliseconds, where 0 is no limit. */
interface Timeouts {
  /** Ends the transaction of a process that has stopped in the middle of it, and so frees its locks. */
  idle: number
  /** Longer than a server's `idle`, so that whoever waits behind a stopped server is served after all. */
  lock: number
  statement: number
}

const SERVER_TIMEOUTS: Timeouts = { idle: 5000, lock: 8000, statement: 30_000 }
/** An import or an audit may think for long between two statements, and run long ones. */
const COMMAND_TIMEOUTS: Timeouts = { idle: 60_000, lock: 60_000, statement: 0 }
/** Nodes that start together wait for the one that migrates, however long it takes, unless it has stopped. */
const MIGRATION_TIMEOUTS: Timeouts = { idle: 60_000, lock: 0, statement: 0 }
/** A backup or a restore takes what time it needs, and holds no lock that an order waits for. */
const COPY_TIMEOUTS: Timeouts = { idle: 0, lock: 0, statement: 0 }
/** How much longer than `statement` to wait for a database that says nothing at all. */
const SILENCE_MS = 5000

// Cents and epoch milliseconds are far below 2^53, and `sum` of them is numeric.
const types = new pg.TypeOverrides()
types.setTypeParser(pg.types.builtins.INT8, Number)
types.setTypeParser(pg.types.builtins.NUMERIC, Number)

export async function openPostgres(databaseUrl: string, isServing: boolean): Promise<Database> {
  const connectionString = withVerifiedTls(databaseUrl)
  try {
    await onOwnConnection(connectionString, MIGRATION_TIMEOUTS, migrate)
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw new Refusal(`DATABASE_URL: PostgreSQL could not be opened: ${describeConnectionError(error as Error)}`)
  }

  // Two pools, so that transactions waiting on a lock never starve the reads.
  const timeouts = isServing ? SERVER_TIMEOUTS : COMMAND_TIMEOUTS
  const writers = createPool(connectionString, timeouts)
  const readers = createPool(connectionString, timeouts)

  return {
    read: ormOn(readers),
    skipLocked: sql`for update skip locked`,
    async tx(work) {
      const effects: Array<() => void> = []
      const outcome = await inTransaction(writers, timeouts, (client) => runWork(ormOn(client), effects, work))
      if (!isFailure(outcome)) for (const effect of effects) effect()
      return outcome
    },
    async copyTo(file) {
      const { copyPostgres } = await import('./postgres-copy.js')
      return onOwnConnection(connectionString, COPY_TIMEOUTS, (client) => copyPostgres(client, file))
    },
    async fillFrom(file) {
      const { fillPostgres } = await import('./postgres-copy.js')
      return onOwnConnection(connectionString, COPY_TIMEOUTS, (client) => fillPostgres(client, file))
    },
    close: async () => void (await Promise.all([writers.end(), readers.end()])),
  }
}

function createPool(connectionString: string, { lock, statement }: Timeouts): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    types,
    max: 10,
    connectionTimeoutMillis: 30_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    query_timeout: statement && statement + SILENCE_MS,
    // For reads. As statements, since a pooler refuses them among the parameters of a connection.
    onConnect: (client) => client.query(`set lock_timeout = ${lock}; set statement_timeout = ${statement}`),
  })
  // A lost connection fails its query, if it has one. Without listeners it would also end the process.
  const ignore = (): void => undefined
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore))
}

type Work<T> = (client: pg.PoolClient) => Promise<T>

async function onOwnConnection<T>(connectionString: string, timeouts: Timeouts, work: Work<T>): Promise<T> {
  const pool = createPool(connectionString, timeouts)
  return inTransaction(pool, timeouts, work).finally(() => pool.end())
}

async function inTransaction<T>(pool: pg.Pool, { idle, lock, statement }: Timeouts, work: Work<T>): Promise<T> {
  const client = await pool.connect()
  let broken = false
  try {
    // Each sets its own, since a pooler may run it on a connection that another process set up.
    await client.query(
      `begin; set local idle_in_transaction_session_timeout = ${idle};
      set local lock_timeout = ${lock}; set local statement_timeout = ${statement}`,
    )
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
const translations = new LRUCache<string, { text: string; name: string }>({
  max: 1000,
  memoMethod: (text) => ({ text: toPostgres(text), name: sha256(text) }),
})

function ormOn(client: pg.Pool | pg.PoolClient): Orm {
  const orm =
    orms.get(client) ??
    createOrm(async (written, values, isPrepared) => {
      const { text, name } = translations.memo(written)
      // A connection holds a named statement until it closes, so only the few that are prepared get a name.
      return (await client.query({ name: isPrepared ? name : undefined, text, values, rowMode: 'array' })).rows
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
