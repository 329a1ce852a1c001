// npm run survey [FOLDER] [ROLE…]: on every page, axe in both themes, a check that it fits 320 px and 200% zoom, and screenshots.
import { mkdirSync } from 'node:fs'
import AxeBuilder from '@axe-core/playwright'
import { chromium } from '@playwright/test'
import { crawlAs, prepareSite, ROLES } from '../tests/support/crawl.js'
import { misfits } from '../tests/support/fit.js'
import { newInstallation } from '../tests/support/installation.js'
import { startServer } from '../tests/support/server.js'
import { findQuickChromium } from './chromium.js'

const [folder = 'test-results/survey', ...roles] = process.argv.slice(2)
const LOOKS = [
  { colorScheme: 'light', width: 1280 },
  { colorScheme: 'dark', width: 390 },
]
let pages = 0

async function inspect(page) {
  const name = `${String(++pages).padStart(3, '0')}${new URL(page.url()).pathname.replaceAll('/', '-').slice(0, 60)}`
  const faults = []
  for (const { colorScheme, width } of LOOKS) {
    await page.emulateMedia({ colorScheme })
    await page.setViewportSize({ width, height: 844 })
    await page.screenshot({ path: `${folder}/${name}-${width}.jpg`, fullPage: true, caret: 'initial' })
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze()
    faults.push(...violations.map(({ id, nodes }) => `${id} (${colorScheme}) ${nodes[0].html.slice(0, 120)}`))
  }
  return [...faults, ...(await misfits(page))]
}

mkdirSync(folder, { recursive: true })
const installation = await newInstallation()
const server = await startServer(installation.env)
const browser = await chromium.launch({ executablePath: findQuickChromium() })
try {
  await prepareSite({ url: server.url, env: installation.env })
  const seen = new Set()
  for (const role of roles.length > 0 ? roles : ROLES) {
    const context = await browser.newContext({ baseURL: server.url, reducedMotion: 'reduce', serviceWorkers: 'block' })
    const { faults } = await crawlAs(role, context, { origin: server.url, seen, inspect })
    console.log([`${role}: ${faults.length} faults, ${pages} pages so far`, ...faults].join('\n  '))
    if (faults.length > 0) process.exitCode = 1
  }
} finally {
  await browser.close()
  await server.stop()
  await installation.remove()
}
