import { addressConfirmedJob, inviteJob, inviteNext } from '#modules/identity'
import { handle, type JobHandler } from '#platform/jobs/queue'
import { grantOpeningStars } from './members/opening-stars.js'
import { dropRun, dropRunJob, tendRunJob } from './runs/runs.js'
import { tendRun } from './runs/tend-run.js'

export const importJobs: JobHandler[] = [
  handle(tendRunJob, tendRun),
  handle(dropRunJob, dropRun),
  handle(inviteJob, inviteNext),
  handle(addressConfirmedJob, (deps, { memberId }) => deps.db.tx((tx) => grantOpeningStars(deps, tx, memberId))),
]
