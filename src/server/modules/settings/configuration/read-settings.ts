import type { Reader } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { readProjectJson } from '#platform/project'
import { Refusal } from '#platform/result'
import { revisioned } from '#platform/revisioned'
import { isSecret, isSettingKey, type SettingKey, type Settings, sections, settingsSchema } from './schema.js'
import { settings } from './tables.js'

/** Stands for a secret that is set. Sent back unchanged, it changes nothing. */
export const MASK = '********'

const readDefaults = (name: string): object => readProjectJson('config', 'settings', `${name}.json`) as object
const live: object = Object.assign({}, ...Object.keys(sections).map(readDefaults))
const defaults = { live, demo: { ...live, ...readDefaults('demo') } }

export const storedSettings = revisioned('settings', (sql) => sql.select().from(settings))
const resolved = new WeakMap<object, Settings>()

/** Inside a transaction, pass it as `sql`. */
export async function readSettings(deps: Deps, sql: Reader = deps.db.read): Promise<Settings> {
  const rows = await storedSettings.get(sql)
  const known = resolved.get(rows) ?? resolve(deps, rows)
  resolved.set(rows, known)
  return known
}

/** Without the check, so that `config set` can mend a stored value that fails it. */
export function mergeWithDefaults(deps: Deps, rows: { key: string; value: string }[]): Record<string, unknown> {
  const stored = rows.flatMap(({ key, value }) =>
    isSettingKey(key) ? [[key, JSON.parse(isSecret(key) ? unseal(deps, key, value) : value)]] : [],
  )
  return { ...defaults[deps.mode], ...defaultsFromEnv(deps), ...Object.fromEntries(stored) }
}

/** The bucket that Litestream was given needn't be typed again. */
function defaultsFromEnv({ env: { s3 } }: Deps): Partial<Settings> | undefined {
  if (!s3) return undefined
  const { endpoint: s3Endpoint, region: s3Region, bucket: s3Bucket } = s3
  return { s3Endpoint, s3Region, s3Bucket, s3AccessKeyId: s3.accessKeyId, s3SecretAccessKey: s3.secretAccessKey }
}

function resolve(deps: Deps, rows: { key: string; value: string }[]): Settings {
  const parsed = settingsSchema.safeParse(mergeWithDefaults(deps, rows))
  if (parsed.success) return parsed.data
  throw new Refusal(parsed.error.issues.map(({ path, message }) => `Setting ${path.join('.')}: ${message}`).join('\n'))
}

function unseal(deps: Deps, key: string, sealed: string): string {
  try {
    return deps.secrets.unseal(sealed)
  } catch {
    throw new Refusal(`SECRET_KEY: it is not the key that the setting ${key} was saved under.`)
  }
}

export function maskValue(key: SettingKey, value: unknown): unknown {
  return isSecret(key) && value ? MASK : value
}

/** The settings as staff may see them. */
export function maskSecrets(values: Settings): Settings {
  const entries = Object.entries(values).map(([key, value]) => [key, maskValue(key as SettingKey, value)])
  return Object.fromEntries(entries)
}
