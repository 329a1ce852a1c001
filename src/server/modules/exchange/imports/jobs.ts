import { addressConfirmedJob, inviteJob, inviteNext } from '#modules/identity'
import { handle, type JobHandler } from '#platform/jobs/queue'
import { grantOpeningStars } from './members/opening-stars.js'
import { dropRun, dropRunJob, superviseRunJob } from './runs/runs.js'
import { superviseRun } from './runs/supervise-run.js'

export const importJobs: JobHandler[] = [
  handle(superviseRunJob, superviseRun),
  handle(dropRunJob, dropRun),
  handle(inviteJob, inviteNext),
  handle(addressConfirmedJob, (deps, { memberId }) => deps.db.tx((tx) => grantOpeningStars(deps, tx, memberId))),
]
