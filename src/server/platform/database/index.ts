import { join } from 'node:path'
import type { BeforeUpgrade, Database } from './types.js'

export { total } from './aggregates.js'
export { inBatches } from './batches.js'
export { excluded } from './excluded.js'
export type { Database, Reader, Tx } from './types.js'

export const sqliteFileIn = (dataDir: string): string => join(dataDir, 'demitasse.sqlite')

interface Place {
  databaseUrl?: string
  dataDir: string
  /** A server gives up on PostgreSQL sooner than a command does. */
  isServing?: boolean
}

/** Opens the database and brings its schema up to date. */
export async function openDatabase(place: Place, beforeUpgrade?: BeforeUpgrade): Promise<Database> {
  if (place.databaseUrl)
    return (await import('./postgres.js')).openPostgres(place.databaseUrl, place.isServing ?? false)
  return (await import('./sqlite.js')).openSqlite(sqliteFileIn(place.dataDir), beforeUpgrade)
}
