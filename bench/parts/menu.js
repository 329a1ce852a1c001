import assert from 'node:assert/strict'
import { buildProductTile, readStoreMenu } from '#modules/catalogue'
import { findStore } from '#modules/stores'
import {
  FIRST_STORE,
  MENU_PATH,
  MENU_PRODUCTS,
  newChain,
  startDemitasse,
  visitorWithCart,
  withChain,
} from '../support/chain.js'
import { Client } from '../support/client.js'
import { compare } from '../support/load.js'
import { startConstant, startNext, versionOf } from '../support/peers.js'
import { figure, markdownTable, verdict } from '../support/table.js'

const CLIENTS = 16

export async function menu() {
  const { ours, next, page, visitor, nextVisitor } = await startMenuServers()
  const constant = await startConstant(page.bytes)
  const anyone = new Client(constant)
  let unseen = 0

  const measured = await compare(
    {
      ours: { server: ours, count: 5000, operate: () => visitor.get(MENU_PATH) },
      unseen: { server: ours, count: 1000, operate: () => visitor.get(`${MENU_PATH}?visit=${unseen++}`) },
      next: { server: next, count: 400, operate: () => nextVisitor.get(MENU_PATH) },
      constant: { server: constant, count: 5000, operate: () => anyone.get(MENU_PATH) },
    },
    CLIENTS,
  )
  await Promise.all([ours, next, constant].map((server) => server.stop()))

  const ratioOf = ({ cpuMs }) => measured.next.cpuMs / cpuMs
  const row = (name, own) => [name, ...[own.cpuMs, own.perSecond, own.p99Ms, ratioOf(own)].map(figure)]
  return markdownTable(
    [
      `60-product menu page, ${CLIENTS} clients`,
      'CPU, ms',
      'A second',
      'p99, ms',
      'Times less CPU than Next',
      'Target',
    ],
    [
      [...row('Demitasse', measured.ours), verdict('20', ratioOf(measured.ours) >= 20)],
      row('Demitasse, a page that it has not cached', measured.unseen),
      row(`Next.js ${versionOf('next')}`, measured.next),
      row('Fastify sending a constant', measured.constant),
    ],
  )
}

/** Demitasse and Next, checked to show a visitor with a store and a cart the same products at the same prices. */
export async function startMenuServers() {
  const folder = await newChain()
  const tiles = await withChain(folder, async (deps) => {
    const menu = await readStoreMenu(deps, await findStore(deps.db.read, String(FIRST_STORE)))
    return menu.catalogue.products
      .filter((each) => each.menu === 'Benchmark')
      .map((each) => buildProductTile(menu, each))
  })
  const ours = await startDemitasse(folder)
  const visitor = await visitorWithCart(ours)
  const page = await visitor.get(MENU_PATH)

  const links = Object.fromEntries(['main-nav', 'sidebar', 'footer'].map((name) => [name, linksIn(page.text(), name)]))
  const next = await startNext({ path: MENU_PATH, tiles, links })
  const nextVisitor = new Client(next)
  nextVisitor.cookies.set('session', 'benchmark')
  const nextPage = await nextVisitor.get(MENU_PATH)

  assert(page.encoding && nextPage.encoding, 'A page is not compressed')
  assert.equal(factsOf(page).length, 2 * MENU_PRODUCTS + 2)
  assert.deepEqual(factsOf(nextPage), factsOf(page))
  return { ours, next, page, visitor, nextVisitor }
}

function linksIn(html, className) {
  const [nav] = new RegExp(`class="${className}".*?</nav>`, 's').exec(html)
  return [...nav.matchAll(/<a [^>]*?href="([^"]*)"[^>]*>(.*?)<\/a>/gs)].map(([, href, inner]) => ({
    href,
    label: inner.replace(/<[^>]*>/g, ''),
  }))
}

function factsOf(page) {
  const fact = /(?:class="(?:tile__name|tile__detail|cart-link__count)"|<\/small><strong)>([^<]*)/g
  return [...page.text().matchAll(fact)].map(([, text]) => text)
}
