import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from '@playwright/test'
import { sum } from '#model/money'
import { findQuickChromium } from '../../scripts/chromium.js'
import { BUDGETS } from '../../scripts/script-budget.js'
import { freePort } from '../../tests/support/server.js'
import { LATTE_PATH, MENU_PATH } from '../support/chain.js'
import { PEERS } from '../support/folders.js'
import { startMenuServers } from '../support/menu-servers.js'
import { sized } from '../support/options.js'
import { markdownTable, verdict } from '../support/table.js'

const RUNS = sized(5, 1)
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo']
const PLAIN = { budget: BUDGETS['menu, home and rewards'], leastPerformance: 98, isIndexed: true }
const PAGES = {
  Home: { ...PLAIN, path: '/' },
  Menu: { ...PLAIN, path: MENU_PATH },
  Product: { ...PLAIN, path: LATTE_PATH },
  Rewards: { ...PLAIN, path: '/rewards' },
  Cart: { ...PLAIN, path: '/menu/cart', budget: BUDGETS.cart, isIndexed: false },
  Locator: { ...PLAIN, path: '/store-locator?place=New+York', budget: BUDGETS.locator, leastPerformance: 90 },
}

/** Lighthouse's mobile run of each page, with an empty cache, for a visitor with a store and a cart. */
export async function pages() {
  const { ours, next, visitor, nextVisitor } = await startMenuServers()
  const rows = []
  for (const [name, page] of Object.entries(PAGES)) {
    const measured = await medianAudit(visitor, page.path)
    const target = `${page.budget.mostKb} KB, ${page.leastPerformance}`
    rows.push([...rowOf(name, measured), verdict(target, meets(page, measured))])
  }
  const { scriptKb, sentKb } = await audit(nextVisitor, MENU_PATH)
  rows.push(['The Next menu page', scriptKb.toFixed(1), sentKb.toFixed(1)])
  await Promise.all([ours.stop(), next.stop()])

  const head = [
    'Lighthouse, mobile',
    'Script, KB',
    'With headers',
    'Performance',
    'Accessibility',
    'Best practices',
    'SEO',
    'Shift',
  ]
  return markdownTable([...head, 'Target'], rows)
}

const rowOf = (name, { scriptKb, sentKb, scores: [performance, ...others], range, shift }) => [
  name,
  scriptKb.toFixed(1),
  sentKb.toFixed(1),
  `${performance} (${range})`,
  ...others,
  Number(shift.toFixed(3)),
]

function meets({ budget, leastPerformance, isIndexed }, { scriptKb, scores: [performance, ...others], shift }) {
  const isPerfect = (isIndexed ? others : others.slice(0, -1)).every((score) => score === 100)
  return scriptKb <= budget.mostKb && performance >= leastPerformance && isPerfect && shift < 0.0005
}

/** The run with the median performance score, as Lighthouse's makers advise. */
async function medianAudit(visitor, path) {
  const runs = []
  for (let run = 0; run < RUNS; run++) runs.push(await audit(visitor, path))
  runs.sort((a, b) => a.scores[0] - b.scores[0])
  return { ...runs[Math.floor(RUNS / 2)], range: `${runs[0].scores[0]} to ${runs.at(-1).scores[0]}` }
}

async function audit(visitor, path) {
  const entry = createRequire(join(PEERS, 'package.json')).resolve('lighthouse')
  const { default: lighthouse } = await import(pathToFileURL(entry))
  const port = await freePort()
  const args = [`--remote-debugging-port=${port}`]
  const browser = await chromium.launchPersistentContext('', { executablePath: findQuickChromium(), args })
  try {
    const { url } = visitor.server
    await browser.addCookies([...visitor.cookies].map(([name, value]) => ({ name, value, url })))
    const { lhr, artifacts } = await lighthouse(url + path, {
      port,
      onlyCategories: CATEGORIES,
      disableFullPageScreenshot: true,
    })
    if (lhr.runtimeError) throw new Error(`${path}: ${lhr.runtimeError.message}`)
    explain(path, lhr)
    const scripts = lhr.audits['network-requests'].details.items.filter((item) => item.resourceType === 'Script')
    const sentBytes = sum(scripts.map((item) => item.transferSize))
    return {
      scriptKb: (sentBytes - scriptHeaderBytes(artifacts.DevtoolsLog)) / 1024,
      sentKb: sentBytes / 1024,
      scores: CATEGORIES.map((name) => Math.round(100 * lhr.categories[name].score)),
      shift: lhr.audits['cumulative-layout-shift'].numericValue,
    }
  } finally {
    await browser.close()
  }
}

function scriptHeaderBytes(log) {
  const answers = log.filter(({ method, params }) => method === 'Network.responseReceived' && params.type === 'Script')
  return sum(answers.map(({ params }) => params.response.encodedDataLength))
}

function explain(path, { categories, audits }) {
  const weighed = Object.values(categories).flatMap(({ auditRefs }) => auditRefs.filter(({ weight }) => weight > 0))
  for (const { id } of weighed) {
    const { score, title, displayValue = '' } = audits[id]
    if (score !== null && score < 0.95) console.error(`${path}: ${title} ${displayValue}`)
  }
}
