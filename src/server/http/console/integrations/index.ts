import type { Deps } from '#platform/deps'
import type { App } from '../../types.js'
import { apiKeyPages } from './api-keys.js'
import { appPages } from './apps.js'
import { ssoPages } from './sso.js'
import { webhookPages } from './webhooks.js'

export function integrationPages(app: App, deps: Deps): void {
  apiKeyPages(app, deps)
  webhookPages(app, deps)
  appPages(app, deps)
  ssoPages(app, deps)
}
