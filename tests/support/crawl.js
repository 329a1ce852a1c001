import { saveStaff } from '#modules/identity'
import { openDeps } from '#platform/deps'
import { readEnv } from '#platform/env'
import { addLatte } from './cart.js'
import { PASSWORD } from './installation.js'
import { remoteVisitor } from './remote.js'

export const ROLES = ['guest', 'member', 'owner', 'manager', 'support', 'barista']

/** What a missing message or value leaves on a page. */
const LEFTOVERS = /\bundefined\b|\bNaN\b|\[object Object\]|Invalid Date|\b[a-z]+\.[a-z]+\.[a-z]+[A-Z]\w*/
const STAFF_PATHS = /^\/(admin|sandbox\/inbox)/

/** Adds the roles that the demo lacks, and an open order. */
export async function prepareSite({ url, env }) {
  const deps = await openDeps(readEnv(env), { serving: false })
  for (const [role, storeNumbers] of Object.entries({ manager: ['101'], support: null })) {
    await saveStaff(deps, { email: `${role}@example.com`, name: role, role, storeNumbers, password: PASSWORD })
  }
  await deps.db.close()
  await remoteVisitor(() => url).order()
}

/**
 * Follows every kind of link that the role is shown, and returns what is wrong. A kind of page that is in `seen` is
 * read for its links but not loaded in the browser again. `inspect` may add faults of its own for each page.
 */
export async function crawlAs(role, context, { origin, seen, inspect = () => [] }) {
  const page = await context.newPage()
  const faults = []
  const note = (fault) => faults.push(`${page.url().replace(origin, '')}: ${fault}`)
  page.on('pageerror', (error) => note(error.message))
  page.on('console', (message) => message.type() === 'error' && note(`${message.text()} ${message.location().url}`))
  await arrive(role, context)

  let checked = 0
  for await (const { path, from, status, html } of fetchPages(role, context, origin)) {
    checked += 1
    if (status >= 400) faults.push(`${path} answers ${status}, linked from ${from}`)
    const shape = `${role === 'member' ? role : ''}${shapeOf(new URL(path, origin))}`
    if (!html || seen.has(shape)) continue
    seen.add(shape)
    await page.goto(path)
    const leftover = LEFTOVERS.exec(`${await page.title()} ${await page.locator('body').innerText()}`)
    for (const fault of [...(leftover ? [`shows "${leftover[0]}"`] : []), ...(await inspect(page))]) note(fault)
  }
  return { faults, checked }
}

/** One page of each shape that links lead to, from the role's home and from any `starts`, without a browser. */
export async function* fetchPages(role, context, origin, starts = []) {
  const isStaff = role !== 'guest' && role !== 'member'
  const queue = new Map([isStaff ? '/admin' : '/', ...starts].map((path) => [path, { path, from: 'the start' }]))
  for (const { path, from } of queue.values()) {
    const answer = await context.request.get(path, { maxRedirects: 0, timeout: 60_000 })
    const { location, 'content-type': type } = answer.headers()
    const html = answer.ok() && type?.includes('html') ? await answer.text() : ''

    const links = [...html.matchAll(/<a [^>]*?href="([^"]+)"/g)].map(([, href]) => href.replaceAll('&amp;', '&'))
    for (const link of location ? [location] : links) {
      const url = new URL(link, origin + path)
      const isOurs =
        url.origin === origin && url.pathname !== '/account/signout' && STAFF_PATHS.test(url.pathname) === isStaff
      if (isOurs && !queue.has(shapeOf(url))) queue.set(shapeOf(url), { path: url.pathname + url.search, from: path })
    }
    yield { path, from, status: answer.status(), html }
  }
}

/** Signed in, and as a customer with a latte in the cart. */
export async function arrive(role, context) {
  const [username, password] = [`${role}@example.com`, PASSWORD]
  const send = (path, options) => context.request.post(path, { ...options, failOnStatusCode: true })
  if (role === 'member') await send('/apiproxy/v1/account/signin', { data: { username, password } })
  else if (role !== 'guest') return send('/admin/api/signin', { data: { email: username, password } })
  await addLatte(context)
}

/** Pages that differ only in which thing they show have one shape. */
export function shapeOf({ pathname, searchParams }) {
  const path = pathname
    .replace(/^(\/menu\/(drinks|food|at-home|merchandise|product)|\/gift\/category|\/store-locator\/store)\/.+/, '$1/*')
    .replace(/\/[^/]*[\d_][^/]*/g, '/*')
  return `${path}?${[...searchParams.keys()].filter((key) => !/returnUrl/i.test(key)).sort()}`
}
