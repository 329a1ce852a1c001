import { type ChildProcess, fork } from 'node:child_process'
import { PassThrough, type Readable } from 'node:stream'
import type { ExportKind } from '#model/imports'
import type { Deps } from '#platform/deps'
import { projectPath } from '#platform/project'

export type Task = { runId: string } | { exportKind: ExportKind }

/** A large file keeps a processor busy for seconds and may run it out of memory, so no server handles one itself. */
export function startChild({ env, log }: Deps, task: Task): ChildProcess {
  const stdout = 'exportKind' in task ? 'pipe' : 'ignore'
  const child = fork(projectPath('dist/server/modules/exchange/imports/runs/child.js'), {
    execArgv: [],
    stdio: ['ignore', stdout, 'inherit', 'ipc'],
  })
  child.on('error', (err) => log.error({ err, ...task }, 'an import or export could not be started'))
  child.send({ env, task })
  return child
}

/** The CSV as a stream, which fails rather than end early. */
export function streamExport(deps: Deps, exportKind: ExportKind): Readable {
  const child = startChild(deps, { exportKind })
  const csv = new PassThrough().once('close', () => child.kill())
  child.stdout?.pipe(csv, { end: false })
  child.once('close', (code) => (code === 0 ? csv.end() : csv.destroy(new Error(`The export of ${exportKind} failed`))))
  return csv
}
