import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { NEEDS_SCRIPT } from './exempt.js'
import { fillForm, readForm, revealForm, sendForm } from './in-page.js'

const WAIT_MS = 15_000
const CLOSE_MS = 3000

/** Its `outcome` is `refused`, `accepted`, or `gone` where an earlier form took this one away. */
export async function walkForm(form) {
  await form.scene.refresh?.()
  const page = await form.scene.context.newPage()
  page.setDefaultTimeout(WAIT_MS)
  const walk = new Walk(page, form)
  try {
    return { outcome: await Promise.race([walk.run(), giveUp()]), faults: walk.faults }
  } catch (error) {
    return { outcome: 'broken', faults: [...walk.faults, error.message.split('\n')[0]] }
  } finally {
    // Chromium now and then never confirms that a tab has closed.
    await Promise.race([page.close().catch(() => {}), sleep(CLOSE_MS, undefined, { ref: false })])
  }
}

/** A script in the page has no time limit of its own. */
async function giveUp() {
  await sleep(6 * WAIT_MS, undefined, { ref: false })
  throw new Error('the walk hung')
}

class Walk {
  faults = []
  posts = []
  underWay = new Set()

  constructor(page, { scene, ...form }) {
    Object.assign(this, { page, form })
    page.on(
      'request',
      (request) =>
        /xhr|fetch/.test(request.resourceType()) && !request.url().includes('/apiproxy/') && this.underWay.add(request),
    )
    for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => this.underWay.delete(request))
    page.on('load', () => this.underWay.clear())
    page.on('pageerror', (error) => this.faults.push(`script error: ${error.message}`))
    page.on(
      'request',
      (request) => request.method() === 'POST' && request.isNavigationRequest() && this.posts.push(request),
    )
  }

  async run() {
    const { page, form } = this
    await page.goto(form.path)
    const element = await this.findForm()
    if (!element) return 'gone'
    await element.evaluate(fillForm, form)
    await this.waitForAnswers()
    const typed = await (await this.findForm()).evaluate(readForm)

    if (form.hasFields) {
      await page.reload()
      await this.expectKept(typed, 'a reload before sending')
      await this.fillSecrets(typed)
    }
    const { isRefused, isPartial } = await this.send()
    const kept = isRefused ? typed : []
    if (isRefused) await this.expectKept(typed, 'a mistake')
    if (isRefused && !(form.route in NEEDS_SCRIPT))
      await this.expectKept(typed, 'a mistake without a script', { asServed: true })

    const sent = this.posts.length
    // A partial update adds nothing to the history.
    for (const step of isPartial ? ['reload'] : ['goBack', 'goForward', 'reload']) {
      // Just after a page has moved on by itself, Chromium can be between the two.
      await page[step]().catch((error) =>
        /Not attached to an active page|ERR_ABORTED/.test(error.message)
          ? sleep(1000).then(() => page[step]())
          : Promise.reject(error),
      )
      if (this.posts.length > sent) throw new Error(`${step} sent the form again`)
      await this.expectKept(kept, step)
    }
    return isRefused ? 'refused' : 'accepted'
  }

  async findForm() {
    const { page, form } = this
    if (form.hasFields) await page.waitForFunction(isSettled)
    return (await page.evaluateHandle(revealForm, form)).asElement()
  }

  /** They are never kept, so they are typed again. */
  async fillSecrets(typed) {
    const element = await this.findForm()
    await element.evaluate(fillForm, {
      only: typed.filter(({ isSecret }) => isSecret).map(({ text }) => text.split('=')[0]),
    })
  }

  async send() {
    const { page } = this
    const element = await this.findForm()
    const shown = await element.evaluate(readForm)
    const isOwn = (request) => request.method() === 'POST' && !/apiproxy|payment-tokens/.test(request.url())
    await element.evaluate((form) =>
      form.addEventListener('formdata', ({ formData }) =>
        sessionStorage.setItem('sent', JSON.stringify([...formData])),
      ),
    )
    const leaving = page.waitForEvent('load').catch(() => {})
    const [request] = await Promise.all([page.waitForRequest(isOwn), element.evaluate(sendForm)])
    const isPartial = !request.isNavigationRequest()
    if (isPartial) await this.waitForAnswers()
    else await leaving
    // The page on the way to another site gives up its place in the history.
    const movesOn = !isPartial && (await request.response())?.headers().refresh
    if (movesOn) await page.waitForURL((url) => url.href !== request.url())

    // Chromium doesn't tell the body of a post that could hold a file.
    const isPlain = request.headers()['content-type']?.includes('urlencoded')
    const pairs = isPlain
      ? new URLSearchParams(request.postData() ?? '')
      : JSON.parse(await page.evaluate(() => sessionStorage.sent))
    const sent = [...pairs].map(([name, value]) => `${name}=${String(value).replaceAll('\r\n', '\n')}`)
    // A bank card is traded for a token.
    const plain = shown.filter(({ isSecret }) => !isSecret).map(({ text }) => text)
    const names = new Set(plain.map((text) => text.split('=')[0]))
    this.compare(
      plain,
      sent.filter((text) => names.has(text.split('=')[0]) && !text.endsWith('=')),
      'sending',
    )

    return { isPartial, isRefused: this.form.hasFields && (await page.evaluate(showsRefusal, isPartial)) }
  }

  async waitForAnswers() {
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)))
    await expect.poll(() => this.underWay.size, { timeout: WAIT_MS }).toBe(0)
    await expect(this.page.locator('.htmx-request, .htmx-settling, [aria-busy=true]')).toHaveCount(0, {
      timeout: WAIT_MS,
    })
  }

  async expectKept(typed, step, { asServed = false } = {}) {
    const wanted = typed.filter(({ isSecret }) => !isSecret).map(({ text }) => text)
    if (wanted.length === 0) return
    const element = await this.findForm()
    if (!element) return void this.faults.push(`after ${step}, the form is gone`)
    const shown = await element.evaluate(readForm, asServed)
    this.compare(
      wanted,
      shown.filter(({ isSecret }) => !isSecret).map(({ text }) => text),
      step,
    )
  }

  compare(wanted, found, step) {
    const lost = wanted.filter((text) => !found.includes(text))
    const added = found.filter((text) => !wanted.includes(text))
    if (lost.length > 0) this.faults.push(`${step} loses ${lost.slice(0, 4)}`)
    if (added.length > 0) this.faults.push(`${step} adds ${added.slice(0, 4)}`)
  }
}

/** In the browser. */
function showsRefusal(isPartial) {
  const [{ responseStatus }] = performance.getEntriesByType('navigation')
  const problems = `.toast--problem:not([hidden])${isPartial ? ', .callout--problem, .error-summary' : ''}`
  return responseStatus >= 400 || document.querySelector(problems) !== null
}

/** In the browser: its scripts have arrived, and put back whatever they will. */
function isSettled() {
  const hasFields = document.querySelector(
    'form[method=post]:not([hx-trigger]) :is(input:not([type=hidden]), select, textarea), [data-draft]',
  )
  const isBusy = document.querySelector('form[inert], app-island:not([hydrated]), .htmx-request')
  return !isBusy && (!hasFields || document.documentElement.hasAttribute('data-keeps-drafts'))
}
