import { randomUUID } from 'node:crypto'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { readSettings, type Settings } from '#modules/settings'
import { SECOND } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { type Bucket, openBucket, type StoredObject } from '#platform/gateways/s3'
import { Refusal } from '#platform/result'
import { isNightlyBackup } from './local-backups.js'

const FOLDER = 'demitasse/backups/'
const RETRY_PAUSES_MS = [SECOND / 4, SECOND]

/** Null until every one of its settings has a value. */
export function findBucket(settings: Settings): Bucket | null {
  const config = {
    endpoint: settings.s3Endpoint,
    region: settings.s3Region,
    bucket: settings.s3Bucket,
    accessKeyId: settings.s3AccessKeyId,
    secretAccessKey: settings.s3SecretAccessKey,
  }
  return Object.values(config).every(Boolean) ? openBucket(config) : null
}

/** Throws unless a file can be written, listed, read back and removed. */
export async function verifyBucket(settings: Settings): Promise<void> {
  const bucket = findBucket(settings)
  if (!bucket) throw new Error('The bucket is not set up')
  const key = `${FOLDER}test-${randomUUID()}`
  // First, since a write would make some stores create a bucket whose name was mistyped.
  await bucket.list(key)
  await bucket.put(key, key)
  try {
    if ((await bucket.get(key)) !== key) throw new Error('The store gave back something other than what was written')
  } finally {
    await bucket.remove(key)
  }
}

/** Oldest first. */
export async function listStoredBackups(bucket: Bucket): Promise<StoredObject[]> {
  return (await bucket.list(FOLDER)).filter(({ key }) => isNightlyBackup(key.slice(FOLDER.length)))
}

/** Sends a nightly backup to the bucket, if there is one, and only then removes the old ones there. */
export async function uploadBackup(deps: Deps, file: string): Promise<void> {
  const settings = await readSettings(deps)
  const bucket = findBucket(settings)
  if (!bucket) return
  await withRetries(() => bucket.upload(FOLDER + basename(file), file)).catch((error: Error) => {
    throw new Error(`The backup is on this server, but did not reach the bucket. ${error.message}`)
  })
  if (settings.backupsKept === 0) return
  try {
    for (const { key } of (await listStoredBackups(bucket)).slice(0, -settings.backupsKept)) await bucket.remove(key)
  } catch (error) {
    throw new Error(`The backup is in the bucket, but the old ones there were not removed. ${(error as Error).message}`)
  }
}

/** Fetches the named backup, or else the newest, into a folder. Returns its name. */
export async function downloadBackup(bucket: Bucket, wanted: string | undefined, folder: string): Promise<string> {
  const names = (await listStoredBackups(bucket)).map(({ key }) => basename(key))
  const name = wanted ?? names.at(-1)
  if (!name) throw new Refusal('S3_BUCKET: it holds no backup.')
  if (!names.includes(name)) throw new Refusal([`The bucket has no ${name}. It has:`, ...names].join('\n'))
  await withRetries(() => bucket.download(FOLDER + name, join(folder, name)))
  return name
}

/** Stores turn away a request now and then, and expect it again. */
async function withRetries(transfer: () => Promise<void>): Promise<void> {
  for (const pauseMs of RETRY_PAUSES_MS) {
    try {
      return await transfer()
    } catch {
      await sleep(pauseMs)
    }
  }
  return transfer()
}
