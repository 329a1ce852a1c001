import { mkdir, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { auditBooks } from '#domain/audit'
import { unpackBackup } from '#platform/database/backup-file'
import { openDatabase, sqliteFileIn } from '#platform/database/index'
import { type Env, readEnv } from '#platform/env'
import { resolveMode } from '#platform/mode'
import { Refusal } from '#platform/result'
import { existingSecretKey, isKeyOf, wrongKey } from '#platform/secret-key'
import { type Command, readArguments, UsageError, withDeps } from './command.js'

export const restore: Command = {
  usage: 'demitasse restore FILE [--dry-run]',
  summary: 'Fills an empty database from a backup',

  async run(args) {
    const { values, positionals } = readArguments(args, { 'dry-run': { type: 'boolean', default: false } }, 1)
    const [file] = positionals
    if (!file) throw new UsageError('Name the backup to restore')
    const env = readEnv(process.env)
    const isDryRun = values['dry-run']

    const scratch = await mkdtemp(join(tmpdir(), 'demitasse-restore-'))
    try {
      const key = await unpackAndCheck(env, file, scratch)
      if (!isDryRun) await fillTarget(env, sqliteFileIn(scratch))
      const report = await withDeps(
        auditBooks,
        isDryRun ? { DATA_DIR: scratch, DATABASE_URL: '', SECRET_KEY: key } : {},
      )

      const done = isDryRun ? `${file} can be restored` : `${file} is restored`
      const text = report.ok
        ? `${done}, and its books agree.`
        : [`${done}, but its books do not agree:`, ...report.problems].join('\n')
      return { json: { restored: !isDryRun, ...report }, text, failed: !report.ok }
    } finally {
      await rm(scratch, { recursive: true, force: true })
    }
  },
}

/** Opening the copy migrates it, or refuses it if it is from a newer release. Returns its key. */
async function unpackAndCheck(env: Env, file: string, scratch: string): Promise<string> {
  await unpackBackup(file, sqliteFileIn(scratch))
  const copy = await openDatabase({ dataDir: scratch })
  try {
    const key = existingSecretKey(env)
    if (!key || !(await isKeyOf(copy, key))) throw wrongKey('this backup')
    await resolveMode(copy, env, false)
    return key
  } finally {
    await copy.close()
  }
}

async function fillTarget(env: Env, sqliteFile: string): Promise<void> {
  await mkdir(env.dataDir, { recursive: true, mode: 0o700 })
  const target = await openDatabase(env)
  const wasEmpty = await target.fillFrom(sqliteFile).finally(target.close)
  if (!wasEmpty) {
    const place = env.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR'
    throw new Refusal(`${place}: this database is not empty, and was left as it is. Restore into a new one.`)
  }
}
