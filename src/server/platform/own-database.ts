import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { backupName, writeBackup } from './database/backup-file.js'
import { type Database, openDatabase, sqliteFileIn } from './database/index.js'
import type { Env } from './env.js'
import { openBucket } from './gateways/s3.js'
import { readReplicaTime } from './litestream.js'
import { Refusal } from './result.js'
import { requireMatchingKey } from './secret-key.js'

/** Opens this installation's database. SQLite is backed up before an upgrade migrates it. */
export function openOwnDatabase(env: Env, isServing = false): Promise<Database> {
  mkdirSync(env.dataDir, { recursive: true, mode: 0o700 })
  return openDatabase({ ...env, isServing }, async (old) => {
    const key = await requireMatchingKey(old, env, 'this database')
    await writeBackup(join(env.backupDir, backupName('before-upgrade')), key, old.copyTo)
  })
}

/** After a loss, any command would make an empty database, which Litestream would then copy over the replica. */
export async function refuseToReplaceReplica({ s3, databaseUrl, dataDir }: Env): Promise<void> {
  const file = sqliteFileIn(dataDir)
  if (!s3 || databaseUrl || existsSync(file)) return
  const copiedAt = await readReplicaTime(openBucket(s3)).catch((error: Error) => {
    throw new Refusal(`S3_BUCKET: no database is made until it is known that the bucket holds none. ${error.message}`)
  })
  if (copiedAt === null) return
  throw new Refusal(
    `DATA_DIR: there is no ${file}, but the bucket ${s3.bucket} has a copy from ${new Date(copiedAt).toISOString()}. ` +
      'Bring it back with "litestream restore". For a new installation, use a bucket of its own.',
  )
}
