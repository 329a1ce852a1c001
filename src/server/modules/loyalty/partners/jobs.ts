import { handle, type JobHandler } from '#platform/jobs/queue'
import { deliverEvent, deliverEventJob } from './events.js'
import { reviewWeek, reviewWeekJob } from './partner-weeks.js'
import { reportReloads, reportReloadsJob } from './report-reloads.js'

export const partnerJobs: JobHandler[] = [
  handle(deliverEventJob, deliverEvent),
  handle(reviewWeekJob, reviewWeek),
  handle(reportReloadsJob, reportReloads),
]
