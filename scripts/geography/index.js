import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'

const CACHE = 'node_modules/.cache/demitasse-geography'
const SOURCES = [
  ...readdirSync('scripts/geography').map((name) => `scripts/geography/${name}`),
  'scripts/derive-geography.js',
  'src/server/modules/stores/locator/geography.ts',
  'src/server/platform/text.ts',
]

/** Deriving takes seconds, so its result is kept until its sources change or the packages are installed again. */
export function buildGeography() {
  const hash = SOURCES.reduce((sum, file) => sum.update(readFileSync(file)), createHash('sha256'))
  const current = `${CACHE}/${hash.digest('hex').slice(0, 12)}`
  if (!existsSync(current)) {
    rmSync(CACHE, { recursive: true, force: true })
    execFileSync(process.execPath, ['scripts/derive-geography.js', `${CACHE}/unfinished`], { stdio: 'inherit' })
    renameSync(`${CACHE}/unfinished`, current)
  }
  cpSync(current, 'dist/geography', { recursive: true })
}
