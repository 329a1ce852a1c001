// Runs tap, then Playwright, and ends with one line for both. Browser tests tagged `@long` are left to .ci/run.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { ensureChromium } from './chromium.js'
import { runTap } from './run-tap.js'

const REPORT = 'test-results/playwright.json'

/** A run that fails without a failed test counts as one. */
function runPlaywright() {
  try {
    ensureChromium()
  } catch (error) {
    console.error(error.message)
    return { passed: 0, failed: 1 }
  }
  rmSync(REPORT, { force: true })
  const { status } = spawnSync('npx playwright test --grep-invert @long', { shell: true, stdio: 'inherit' })
  if (!existsSync(REPORT)) return { passed: 0, failed: 1 }
  const { expected, unexpected, flaky, skipped } = JSON.parse(readFileSync(REPORT, 'utf8')).stats
  return { passed: expected, failed: Math.max(unexpected + flaky + skipped, status === 0 ? 0 : 1) }
}

const results = await runTap()
if (!process.argv.includes('--no-browser')) results.push(runPlaywright())

const total = (name) => results.reduce((sum, result) => sum + result[name], 0)
console.log(`\n${total('passed')} passed, ${total('failed')} failed`)
process.exitCode = total('failed') > 0 ? 1 : 0
