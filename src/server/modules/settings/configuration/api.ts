import { z } from 'zod'
import { staffWith } from '#http/access'
import { id } from '#http/inputs'
import { refuse } from '#http/respond'
import { getStaff } from '#http/staff-session'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { changeSettings } from './change-settings.js'
import { maskSecrets, readSettings } from './read-settings.js'

export function settingsCalls(app: App, deps: Deps): void {
  app.get('/admin/api/settings', { config: staffWith('settings') }, async (request) => maskSecrets(request.settings))

  const changes = { body: z.record(id, z.unknown()) }
  app.patch('/admin/api/settings', { config: staffWith('settings'), schema: changes }, async (request, reply) => {
    const changed = await changeSettings(deps, request.body, getStaff(request).email)
    return changed.ok ? maskSecrets(await readSettings(deps)) : refuse(reply, 400, changed.error)
  })
}
