import { isDeepStrictEqual } from 'node:util'
import { desc } from 'drizzle-orm'
import type { Paged } from '#model/paged'
import type { Tx } from '#platform/database/index'
import { searchRows } from '#platform/database/matching'
import { readPage } from '#platform/database/paging'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { MASK, maskValue, mergeWithDefaults, storedSettings } from './read-settings.js'
import { isSecret, isSettingKey, type SettingKey, settingsSchema } from './schema.js'
import { settingChanges, settings } from './tables.js'

export interface InvalidSettings {
  code: 'INVALID_SETTINGS'
  problems: { key: string; message: string }[]
}

/** All or nothing. Each value that differs is recorded with `actor`, who made the change. */
export function changeSettings(
  deps: Deps,
  changes: Record<string, unknown>,
  actor: string,
): Promise<Result<undefined, InvalidSettings>> {
  return deps.db.tx((tx) => changeSettingsIn(deps, tx, changes, actor))
}

export async function changeSettingsIn(
  deps: Deps,
  tx: Tx,
  changes: Record<string, unknown>,
  actor: string,
): Promise<Result<undefined, InvalidSettings>> {
  const checked = check(changes)
  if (!checked.ok) return checked

  await storedSettings.revise(tx)
  const current = mergeWithDefaults(deps, await storedSettings.get(tx))

  for (const [key, next] of checked.value) {
    if (isDeepStrictEqual(current[key], next)) continue
    const value = isSecret(key) ? deps.secrets.seal(JSON.stringify(next)) : JSON.stringify(next)
    await tx.insert(settings).values({ key, value }).onConflictDoUpdate({ target: settings.key, set: { value } })
    await tx.insert(settingChanges).values({
      id: newId('chg'),
      key,
      before: JSON.stringify(maskValue(key, current[key])),
      after: JSON.stringify(maskValue(key, next)),
      actor,
      changedAt: Date.now(),
    })
  }
  return ok()
}

function check(changes: Record<string, unknown>): Result<Map<SettingKey, unknown>, InvalidSettings> {
  const values = new Map<SettingKey, unknown>()
  const problems: InvalidSettings['problems'] = []

  for (const [key, value] of Object.entries(changes)) {
    if (!isSettingKey(key)) {
      problems.push({ key, message: 'is not a setting' })
    } else if (!(isSecret(key) && value === MASK)) {
      const parsed = settingsSchema.shape[key].safeParse(value)
      const [issue] = parsed.error?.issues ?? []
      if (issue) problems.push({ key, message: [issue.path.join('.'), issue.message].filter(Boolean).join(': ') })
      else values.set(key, parsed.data)
    }
  }
  return problems.length > 0 ? fail({ code: 'INVALID_SETTINGS', problems }) : ok(values)
}

export async function listSettingChanges(
  deps: Deps,
  { q, page }: { q: string; page: number },
): Promise<Paged<typeof settingChanges.$inferSelect>> {
  const { id, key, actor } = settingChanges
  const matches = await searchRows(deps.db.read, { id, texts: [key, actor] }, q)
  return readPage(deps.db.read.select().from(settingChanges).where(matches).orderBy(desc(id)), page)
}
