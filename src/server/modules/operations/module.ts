import type { Module } from '#server/module'
import { healthPages } from './health/console.js'
import { healthJobs } from './health/jobs.js'
import { memberData } from './member-data.js'
import { phrasePages } from './phrases/console.js'
import { setupPages } from './setup/console.js'
import { supportPages } from './support/console/search.js'

export const operations: Module = {
  pages: [phrasePages, setupPages, supportPages, healthPages],
  jobs: healthJobs,
  memberData,
}
