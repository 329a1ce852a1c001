import type { Module } from '#server/module'
import { activityPages } from './activity/console.js'
import { settingsCalls } from './configuration/api.js'
import { settingsPages } from './configuration/console/settings.js'
import { providerJobs } from './configuration/jobs.js'
import { memberData } from './member-data.js'

export const settings: Module = {
  pages: [settingsPages, activityPages],
  calls: [settingsCalls],
  jobs: providerJobs,
  memberData,
}
