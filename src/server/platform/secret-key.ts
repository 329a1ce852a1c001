import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Database } from './database/index.js'
import type { Env } from './env.js'
import { readKeyValue } from './key-values.js'
import { Refusal } from './result.js'
import { createSecrets, readOrCreateSecret, type Secrets } from './secrets.js'
import { keyValues } from './tables.js'

const KEY_FILE = 'secret-key'
const KEY_BYTES = 32
const KEY_CHECK = 'key-check'

/** Null where the key comes from the environment. */
export function secretKeyFile(env: Env): string | null {
  return env.secretKey ? null : join(env.dataDir, KEY_FILE)
}

/** Never generates one. */
export function existingSecretKey(env: Env): string | undefined {
  const file = secretKeyFile(env)
  return file && existsSync(file) ? readOrCreateSecret(env.dataDir, KEY_FILE, KEY_BYTES) : env.secretKey
}

/** The installation's key, unless `db` was made under another. `what` names it in the refusal. */
export async function requireMatchingKey(db: Pick<Database, 'read'>, env: Env, what: string): Promise<string> {
  const key = existingSecretKey(env)
  if (key && (await readKeyValue(db.read, KEY_CHECK)) === signKeyCheck(key)) return key
  throw wrongKey(what)
}

/** A database keeps the key that first opened it. Under another, what one node sealed no other could read. */
export async function openSecrets(db: Database, env: Env): Promise<Secrets> {
  if (!(await readKeyValue(db.read, KEY_CHECK))) {
    const value = signKeyCheck(env.secretKey ?? readOrCreateSecret(env.dataDir, KEY_FILE, KEY_BYTES))
    await db.tx((tx) => tx.insert(keyValues).values({ name: KEY_CHECK, value }).onConflictDoNothing())
  }
  return createSecrets(await requireMatchingKey(db, env, 'this database'))
}

export function wrongKey(what: string): Refusal {
  return new Refusal(
    `SECRET_KEY: ${what} was made under another key. Set SECRET_KEY to that one. ` +
      `If it was generated, it is in the file ${KEY_FILE} in that installation's DATA_DIR.`,
  )
}

function signKeyCheck(key: string): string {
  return createSecrets(key).sign(KEY_CHECK, '')
}
