import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { UNMATCHED_PATH } from '#model/unmatched-payment'
import { auditBooks, downloadBackup } from '#modules/operations'
import { unpackBackup } from '#platform/database/backup-file'
import { openDatabase, sqliteFileIn } from '#platform/database/index'
import { type Env, readEnv } from '#platform/env'
import { openBucket } from '#platform/gateways/s3'
import { resolveMode } from '#platform/mode'
import { openOwnDatabase } from '#platform/own-database'
import { Refusal } from '#platform/result'
import { existingSecretKey, requireMatchingKey, wrongKey } from '#platform/secret-key'
import { type Command, readArguments, UsageError, withDeps } from './command.js'

const RERUN_NOTICE =
  'A server will run again the jobs that were waiting when it was made, so serve it only in place of the old one.'
const UNMATCHED_NOTICE = `It will also ask the providers for payments and refunds since then. Settle those at ${UNMATCHED_PATH}.`

export const restore: Command = {
  usage: 'demitasse restore FILE [--dry-run]\ndemitasse restore --from-bucket [NAME] [--dry-run]',
  summary: 'Fills an empty database from a backup',

  async run(args) {
    const flag = { type: 'boolean', default: false } as const
    const { values, positionals } = readArguments(args, { 'dry-run': flag, 'from-bucket': flag }, 1)
    const [named] = positionals
    if (!named && !values['from-bucket']) throw new UsageError('Name the backup to restore')
    const env = readEnv(process.env)
    const isDryRun = values['dry-run']

    const scratch = await mkdtemp(join(tmpdir(), 'demitasse-restore-'))
    try {
      const file = named && !values['from-bucket'] ? named : await download(env, named, scratch)
      const key = await unpackAndCheck(env, file, scratch)
      if (!isDryRun) await fillTarget(env, sqliteFileIn(scratch))
      const report = await withDeps(
        auditBooks,
        isDryRun ? { DATA_DIR: scratch, DATABASE_URL: '', SECRET_KEY: key } : {},
      )

      const name = values['from-bucket'] ? basename(file) : file
      const done = isDryRun ? `${name} can be restored` : `${name} is restored`
      const text = [
        report.ok ? `${done}, and its books agree.` : `${done}, but its books do not agree:`,
        ...report.problems,
        ...(isDryRun ? [] : [RERUN_NOTICE, UNMATCHED_NOTICE]),
      ].join('\n')
      return { json: { restored: !isDryRun, ...report }, text, failed: !report.ok }
    } finally {
      await rm(scratch, { recursive: true, force: true })
    }
  },
}

/** The console's settings were in the database that is gone, so only the environment can name the bucket. */
async function download({ s3 }: Env, name: string | undefined, scratch: string): Promise<string> {
  if (!s3)
    throw new Refusal('S3_BUCKET: set it, with S3_ENDPOINT, S3_REGION, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY.')
  return join(scratch, await downloadBackup(openBucket(s3), name, scratch))
}

/** Opening the copy migrates it, or refuses it if it is from a newer release. Returns its key. */
async function unpackAndCheck(env: Env, file: string, scratch: string): Promise<string> {
  const key = existingSecretKey(env)
  if (!key) throw wrongKey('this backup')
  await unpackBackup(file, key, sqliteFileIn(scratch))
  const copy = await openDatabase({ dataDir: scratch })
  try {
    await requireMatchingKey(copy, env, 'this backup')
    await resolveMode(copy, env, false)
    return key
  } finally {
    await copy.close()
  }
}

async function fillTarget(env: Env, sqliteFile: string): Promise<void> {
  const target = await openOwnDatabase(env)
  const wasEmpty = await target.fillFrom(sqliteFile).finally(target.close)
  if (!wasEmpty) {
    const place = env.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR'
    throw new Refusal(`${place}: this database is not empty, and was left as it is. Restore into a new one.`)
  }
}
