import AxeBuilder from '@axe-core/playwright'
import { test as base, expect } from '@playwright/test'
import { CARDS } from './cards.js'
import { newInstallation, PASSWORD } from './installation.js'
import { startServer } from './server.js'

/** Each test has a server and a database of its own, and fails on any script error or policy violation. */
export const test = base.extend({
  serverEnv: [{}, { option: true }],

  async server({ serverEnv }, use) {
    const installation = await newInstallation(serverEnv)
    // By name, since passkeys refuse an IP address.
    const server = await startServer(installation.env, 'localhost')
    await use({ url: server.url, env: installation.env })
    await server.stop()
    await installation.remove()
  },

  baseURL: ({ server }, use) => use(server.url),

  async page({ page }, use) {
    const errors = watchErrors(page)
    await use(page)
    expect(errors).toEqual([])
  },

  /** The owner, signed in, in a browser of their own. */
  async staffPage({ browser, server }, use) {
    const context = await browser.newContext({ baseURL: server.url, viewport: { width: 1280, height: 800 } })
    await context.request.post('/admin/api/signin', { data: { email: 'owner@example.com', password: PASSWORD } })
    const page = await context.newPage()
    const errors = watchErrors(page)
    await use(page)
    await context.close()
    expect(errors).toEqual([])
  },
})

function watchErrors(page) {
  const errors = []
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
  page.on('console', (message) => /Content Security Policy/i.test(message.text()) && errors.push(message.text()))
  return errors
}

export async function islandsReady(page) {
  await page.waitForLoadState()
  await expect(page.locator('app-island:not([hydrated])')).toHaveCount(0)
}

export async function expectAccessible(page, within = 'html') {
  // Left to itself, axe opens a second page for each check, and fetches the stylesheets again.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ preload: false })
    .include(within)
    .withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'])
    .analyze()
  expect(violations.flatMap(({ nodes }) => nodes.map((node) => `${node.html} ${node.failureSummary}`))).toEqual([])
}

/** A hot 12 oz Latte in the cart at store 101. */
export async function startWithLatte(page) {
  await page.goto('/menu?storeNumber=101')
  await page.goto('/menu/product/1001/hot')
  await page.getByRole('button', { name: 'Add to order' }).click()
  await page.getByRole('link', { name: 'View cart' }).click()
}

/** From the guest checkout page. */
export async function payAsGuest(page, number = CARDS.pays) {
  await page.getByLabel('First name').fill('Sam')
  await page.getByLabel('Email', { exact: true }).fill('sam@example.com')
  await page.getByRole('link', { name: 'Choose payment' }).click()
  const sheet = page.getByRole('dialog', { name: 'Choose payment' })
  await sheet.getByLabel('Card number').fill(number)
  await sheet.getByLabel('Expiry date').fill('12/45')
  await sheet.getByLabel('Security code').fill('123')
  await sheet.getByRole('button', { name: 'Place order' }).click()
}
