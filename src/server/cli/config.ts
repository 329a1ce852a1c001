import {
  changeSettings,
  isSettingKey,
  maskSecrets,
  parseSettingText,
  readSettings,
  settingsSchema,
} from '#modules/settings'
import type { Deps } from '#platform/deps'
import { Refusal } from '#platform/result'
import { type Answer, type Command, UsageError, withDeps } from './command.js'

export const config: Command = {
  usage: 'demitasse config get [KEY]\ndemitasse config set KEY VALUE',
  summary: 'Shows or changes the settings',

  // No flags are read here, since a value may begin with a dash.
  async run([action, key, text, ...extra]) {
    if (action === 'get' && text === undefined) return withDeps((deps) => get(deps, key))
    if (action === 'set' && key && text !== undefined && extra.length === 0)
      return withDeps((deps) => set(deps, key, text))
    throw new UsageError('Give "get" and at most a key, or "set", a key and a value')
  },
}

async function get(deps: Deps, key: string | undefined): Promise<Answer> {
  const settings = maskSecrets(await readSettings(deps))
  if (key === undefined) {
    const lines = Object.entries(settings).map(([name, value]) => `${name} ${JSON.stringify(value)}`)
    return { json: settings, text: lines.join('\n') }
  }
  if (!isSettingKey(key)) throw new Refusal(`${key}: is not a setting`)
  const value = settings[key]
  return { json: value, text: typeof value === 'string' ? value : JSON.stringify(value) }
}

async function set(deps: Deps, key: string, text: string): Promise<Answer> {
  const value = isSettingKey(key) ? parseSettingText(settingsSchema.shape[key], text) : text
  const changed = await changeSettings(deps, { [key]: value }, 'command line')
  if (!changed.ok) throw new Refusal(changed.error.problems.map((each) => `${each.key}: ${each.message}`).join('\n'))
  return get(deps, key)
}
