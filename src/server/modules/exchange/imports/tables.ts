import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { type Corrections, type Findings, IMPORT_KINDS, type Reading, RUN_STATUSES } from '#model/imports'

/** One row for each address that a file has brought. It outlives the account, so that no file brings Stars twice. */
export const importedMembers = sqliteTable('imported_members', {
  /** Keyed, so that nothing readable is left of a member who has gone. */
  addressHash: text().primaryKey(),
  openingMilliStars: integer().notNull(),
  /** Null while the Stars wait for the address to be confirmed. */
  grantedAt: integer(),
})

export const importRuns = sqliteTable('import_runs', {
  id: text().primaryKey(),
  kind: text({ enum: IMPORT_KINDS }).notNull(),
  status: text({ enum: RUN_STATUSES }).notNull(),
  round: integer().notNull(),
  corrections: text({ mode: 'json' }).$type<Corrections>().notNull(),
  reading: text({ mode: 'json' }).$type<Reading>(),
  findings: text({ mode: 'json' }).$type<Findings>(),
  refusal: text(),
  percentWritten: integer().notNull(),
  /** Real time. Once it has passed, any node may take the run over. */
  leasedUntil: integer().notNull(),
  attempts: integer().notNull(),
  author: text().notNull(),
  createdAt: integer().notNull(),
})

/** A run's files, in the database so that every node has them, and sealed since they may hold cards' codes. */
export const importChunks = sqliteTable(
  'import_chunks',
  {
    runId: text().notNull(),
    file: text({ enum: ['upload', 'rejected'] }).notNull(),
    position: integer().notNull(),
    sealed: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.runId, table.file, table.position] })],
)
