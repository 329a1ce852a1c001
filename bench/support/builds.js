// The builds of Demitasse that are measured. `unsent` and `untallied` name the rows of what each has yet to do.
import { execFileSync, execSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CACHE, ROOT, scratchFolder } from './folders.js'

const RELEASE_COMMIT = 'fccd03f1367f76748b78317427d3622c9b2774a2'
const DUE_JOBS = "jobs where status = 'waiting' and run_at = 0"

const unreadBy = (reader) =>
  `events where position is null or position > coalesce((select position from event_cursors where reader = '${reader}'), 0)`

export const THIS_TREE = {
  name: 'Demitasse',
  root: ROOT,
  unsent: [unreadBy('order-emails'), DUE_JOBS],
  untallied: [unreadBy('reports')],
}

export const RELEASE = {
  name: '0.1.0',
  root: join(CACHE, 'release'),
  unsent: [DUE_JOBS],
  untallied: ['ledger_postings where is_reported = 0'],
}

/** The benchmark's chain as the release made it. This tree upgrades a copy, so that both have the same data. */
export function newReleaseChain() {
  buildRelease()
  const folder = scratchFolder()
  const script = "await (await import('./bench/support/chain.js')).newChain(process.argv[1])"
  execFileSync(process.execPath, ['--input-type=module', '--eval', script, folder], { cwd: RELEASE.root })
  return folder
}

function buildRelease() {
  const { root, name } = RELEASE
  const stamp = join(root, `.built-${RELEASE_COMMIT}`)
  if (existsSync(stamp)) return

  console.error(`Building release ${name} from git, once.`)
  const run = (command) => execSync(command, { cwd: root, stdio: ['ignore', 2, 2] })
  rmSync(root, { recursive: true, force: true })
  mkdirSync(root, { recursive: true })
  execFileSync('git', ['archive', '--output', join(root, 'source.tar'), RELEASE_COMMIT], { cwd: ROOT })
  run('tar -xf source.tar')
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund')
  // It then finds this tree's in a folder above, so nothing is compiled and both run the same SQLite.
  rmSync(join(root, 'node_modules/better-sqlite3'), { recursive: true })
  run('node scripts/build.js')
  writeFileSync(stamp, '')
}
