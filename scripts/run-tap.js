// A worker a core runs the tap files. A process a file, as tap's own runner has it, spends most of its time loading modules.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

const MAX_WORKERS = 4

/** Counts tests, not assertions. A skipped one has not passed, and a file that fails without one counts as one. */
function report(lines, verdict) {
  const points = lines.filter((line) => /^ {4}(not )?ok /.test(line))
  const failures = points.filter((point) => /^ {4}not ok|# (SKIP|TODO)/.test(point)).length
  const failed = Math.max(failures, verdict.startsWith('ok') && points.length > 0 ? 0 : 1)
  if (failed) console.log(lines.filter((line) => !/^ *ok /.test(line)).join('\n'))
  console.log(verdict.replace(/ \d+ -/, ''))
  return { verdict, passed: points.length - failures, failed }
}

async function work(queue) {
  const env = { ...process.env, TAP_TIMEOUT: '0' }
  const worker = fork('scripts/tap-worker.js', { env, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] })
  const exited = once(worker, 'exit')
  // tap sends messages of its own.
  worker.on('message', (message) => message === 'ready' && worker.send(queue.pop() ?? ''))

  const results = []
  const lines = []
  for await (const line of createInterface({ input: worker.stdout })) {
    if (/^(not )?ok /.test(line)) results.push(report(lines.splice(0), line))
    else lines.push(line)
  }
  const [status] = await exited
  const isExplained = status === 0 || results.some(({ failed }) => failed > 0)
  return isExplained ? results : [...results, report(lines, `not ok: a worker ended with ${status}`)]
}

/** The largest files go first, so that no long one is left running alone at the end. */
export async function runTap() {
  const files = readdirSync('tests', { recursive: true })
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => join('tests', file))
    .sort((a, b) => statSync(a).size - statSync(b).size)
  const queue = [...files]
  const workers = Array.from({ length: Math.min(availableParallelism(), MAX_WORKERS) }, () => work(queue))
  const results = (await Promise.all(workers)).flat()
  const lost = files.filter((file) => !results.some(({ verdict }) => verdict.includes(file)))
  return [...results, ...lost.map((file) => report([], `not ok: ${file} never finished`))]
}
