import type { FastifyReply } from 'fastify'
import type { ReactElement } from 'react'
import { renderToString } from 'react-dom/server'
import { HEADERS } from '#model/offline'
import { may } from '#model/staff'
import { missingStep } from '#modules/operations'
import { countItems, readCart } from '#modules/sales'
import type { Deps } from '#platform/deps'
import { type Notice, type Page, PageContext } from '#views/context'
import { takesBrotli } from './compression.js'
import { pageBehind } from './page-behind.js'
import { pageCache } from './page-cache.js'
import { cookieFor, getCustomer } from './session.js'
import type { App } from './types.js'

const HTML = 'text/html; charset=utf-8'
const MAX_NOTICE_CHARACTERS = 400

declare module 'fastify' {
  interface FastifyReply {
    /** Sends a whole page. htmx picks the part that it wants from the same answer. */
    page(element: ReactElement): Promise<FastifyReply>
    /** For a page that many see alike. `draw` runs once for each address and `inputs`: all else that it reads, as JSON. */
    commonPage(inputs: unknown, draw: () => ReactElement): Promise<FastifyReply>
    /** Leaves a notice for the next page: this reply's, or the one that it redirects to. */
    notice(notice: Notice): FastifyReply
    leftNotice: Notice | null
    /** Set by a route that has read the cart and won't change it, to save the page reading it again. */
    cartCount: number | null
  }
}

function render(element: ReactElement, page: Page): string {
  // React writes the doctype itself only when it streams.
  return `<!DOCTYPE html>${renderToString(<PageContext value={page}>{element}</PageContext>)}`
}

export function useRendering(app: App, deps: Deps): void {
  // A cookie and not the session, which would then be written on most requests.
  const noticeCookie = cookieFor(deps, 'notice')

  function takeNotice(reply: FastifyReply): Notice | null {
    const signed = reply.request.cookies?.[noticeCookie.name]
    const own = reply.leftNotice
    if ((!signed && !own) || reply.request.headers[HEADERS.background]) return null
    reply.clearCookie(noticeCookie.name, noticeCookie.options)
    if (own) return own
    const { value } = reply.request.unsignCookie(signed ?? '')
    return value ? JSON.parse(value) : null
  }

  async function cartCountFor({ request, statusCode }: FastifyReply): Promise<number> {
    // The page that says that the database is down can't ask it.
    if (statusCode >= 500 || !request.session) return 0
    return countItems((await readCart(deps, getCustomer(request))).lines)
  }

  app.decorateReply('leftNotice', null)
  app.decorateReply('cartCount', null)
  app.decorateReply('notice', function (notice) {
    this.leftNotice = notice
    const value = JSON.stringify({ ...notice, text: notice.text.slice(0, MAX_NOTICE_CHARACTERS) })
    return this.setCookie(noticeCookie.name, value, { ...noticeCookie.options, signed: true, maxAge: 60 })
  })

  async function buildContext(reply: FastifyReply): Promise<Page> {
    const { site, url, staff, member } = reply.request
    const cartCount = reply.cartCount ?? (await cartCountFor(reply))
    return {
      ...site,
      url,
      ownUrl: pageBehind(reply.request) || '/',
      staff,
      member,
      notice: takeNotice(reply),
      cartCount,
    }
  }

  app.decorateReply('page', async function (element) {
    const page = await buildContext(this)
    if (page.staff && may(page.staff, 'settings') && this.statusCode < 500) page.missingStep = await missingStep(deps)
    return this.type(HTML).send(render(element, page))
  })

  const renderOnce = pageCache()
  app.decorateReply('commonPage', async function (inputs, draw) {
    if (!takesBrotli(this.request)) return this.page(draw())
    const bytes = renderOnce(inputs, await buildContext(this), this.request.site, (page) => render(draw(), page))
    return this.type(HTML).headers({ 'content-encoding': 'br', vary: 'accept-encoding' }).send(bytes)
  })

  // Pages and calls are personal unless they say otherwise.
  app.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'))
}
