import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { newInstallation } from '../../tests/support/installation.js'
import { runCommand } from './demitasse.js'
import { scratchFolder } from './folders.js'

export const hasPostgres = Boolean(process.env.TEST_DATABASE_URL)

export const NO_POSTGRES =
  'PostgreSQL was not measured. Set TEST_DATABASE_URL to the address of one on this machine, such as postgres://postgres@127.0.0.1/postgres.'

/** Runs `work` on a copy of a SQLite installation in a new schema, which `build` restores and so upgrades. */
export async function withPostgresCopy(source, build, work) {
  const { env, remove } = await newInstallation()
  const client = new pg.Client(env.DATABASE_URL)
  try {
    await client.connect()
    const copy = { build, folder: scratchFolder(), databaseUrl: env.DATABASE_URL, client }
    const backup = join(scratchFolder(), 'backup')
    copyFileSync(join(source.folder, 'secret-key'), join(copy.folder, 'secret-key'))
    await runCommand(source, 'backup', backup)
    await runCommand(copy, 'restore', backup)
    return await work(copy)
  } finally {
    await client.end()
    await remove()
  }
}

/** The tables grow from nothing within seconds, and autovacuum would take a minute to tell the planner. */
export async function analyzeTables({ client }) {
  const { rows } = await client.query('select tablename from pg_tables where schemaname = current_schema()')
  await client.query(`analyze ${rows.map(({ tablename }) => tablename).join()}`)
}

export async function describePostgres({ client }) {
  const show = async (name) => (await client.query(`show ${name}`)).rows[0][name]
  return `PostgreSQL ${(await show('server_version')).split(' ')[0]} with \`fsync\` ${await show('fsync')}`
}
