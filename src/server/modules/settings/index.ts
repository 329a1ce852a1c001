export { compareSnapshots, Secret } from './activity/compare-snapshots.js'
export { beginAction, endAction, findLastAction } from './activity/staff-actions.js'
export { changeSettings, changeSettingsIn } from './configuration/change-settings.js'
export { link } from './configuration/fields.js'
export { mailerFor } from './configuration/mailer.js'
export { findStandingFault, watchProvider } from './configuration/provider-faults.js'
export { PROVIDER_KEYS, stampKeys } from './configuration/provider-keys.js'
export { maskSecrets, readSettings } from './configuration/read-settings.js'
export {
  isSecret,
  isSettingKey,
  type SettingKey,
  type Settings,
  sections,
  settingsSchema,
} from './configuration/schema.js'
export { parseSettingText } from './configuration/setting-text.js'
