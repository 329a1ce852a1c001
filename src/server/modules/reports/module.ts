import type { Module } from '#server/module'
import { reportCalls } from './api.js'
import { reportPages } from './console/reports.js'
import { memberData } from './member-data.js'
import { tallyEvents } from './tally/tally.js'

export const reports: Module = {
  pages: [reportPages],
  calls: [reportCalls],
  memberData,
  readers: [tallyEvents],
}
