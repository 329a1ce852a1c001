// The process that `startChild` starts. It has its own connection to the database, as a command does.
import { once } from 'node:events'
import { pipeline } from 'node:stream/promises'
import { openDeps } from '#platform/deps'
import type { Env } from '#platform/env'
import { downloadInChunks } from '../files/write-csv.js'
import { exporters } from '../kinds.js'
import type { Task } from './start-child.js'
import { workOnRun } from './work-on-run.js'

const [{ env, task }] = (await once(process, 'message')) as [{ env: Env; task: Task }]
// Without its server, nothing renews the lease, and another node is about to take over.
process.once('disconnect', () => process.exit(1))
process.channel?.unref()

const deps = await openDeps(env, { serving: false })
try {
  if ('runId' in task) await workOnRun(deps, task.runId)
  else await pipeline(downloadInChunks(exporters[task.exportKind](deps)), process.stdout)
} finally {
  await deps.db.close()
}
