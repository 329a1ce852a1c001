// A restore migrates a backup as SQLite, so only this runs PostgreSQL's own migrations over a release's data.
// Each release's database is put on both engines as it was, upgraded in place, and compared row by row.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import pg from 'pg'
import t from 'tap'
import { isBackupName, unpackBackup } from '#platform/database/backup-file'
import { openDatabase, sqliteFileIn } from '#platform/database/index'
import { CREATE_MIGRATIONS_TABLE } from '#platform/database/migrations'
import { fillPostgres } from '#platform/database/postgres-copy'
import { appliedMigrations } from '#platform/database/sqlite-schema'
import { demitasse, newInstallation } from '../support/installation.js'
import { FIXTURE_KEY, FIXTURES, rowsIn } from '../support/sample-books.js'

async function copyAsItWas(file, databaseUrl) {
  const [source, client] = [new Sqlite(file), new pg.Client(databaseUrl)]
  await client.connect()
  await client.query(`begin; ${CREATE_MIGRATIONS_TABLE}`)
  for (const name of appliedMigrations(source).sort()) {
    await client.query(readFileSync(join('migrations/postgres', name), 'utf8'))
    await client.query('insert into migrations (name) values ($1)', [name])
  }
  source.close()
  await fillPostgres(client, file)
  await client.query('commit')
  await client.end()
}

async function upgrade(place, copy) {
  const db = await openDatabase(place)
  await db.copyTo(copy).finally(db.close)
  return rowsIn(copy)
}

for (const name of readdirSync(FIXTURES).filter(isBackupName)) {
  t.test(name, async (t) => {
    const { env, remove } = await newInstallation({ SECRET_KEY: FIXTURE_KEY })
    t.teardown(remove)
    const { DATA_DIR: dataDir, DATABASE_URL: databaseUrl } = env
    t.ok(databaseUrl, 'TEST_DATABASE_URL is set')
    await unpackBackup(join(FIXTURES, name), FIXTURE_KEY, sqliteFileIn(dataDir))
    await copyAsItWas(sqliteFileIn(dataDir), databaseUrl)

    const onSqlite = await upgrade({ dataDir }, join(dataDir, 'from-sqlite'))
    t.same(await upgrade({ dataDir, databaseUrl }, join(dataDir, 'from-postgres')), onSqlite)
    t.ok(onSqlite.orders.length > 0)
    t.match(await demitasse(env, 'audit'), { code: 0 })
  })
}
