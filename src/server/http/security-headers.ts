import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from 'node:http'
import { Socket } from 'node:net'
import helmet from 'helmet'
import { listRemotes } from '#modules/payments'
import type { Settings } from '#modules/settings'
import type { Deps } from '#platform/deps'
import type { App } from './types.js'

const ONE_YEAR_S = 365 * 24 * 60 * 60
const STRIPE_JS = ['https://js.stripe.com', 'https://*.js.stripe.com']
const STRIPE_AUTHENTICATION = 'https://hooks.stripe.com'
const PAYPAL_APPROVAL = ['https://*.paypal.com', 'https://venmo.com', 'https://*.venmo.com']

/** The others bear only on documents, and would outweigh the smaller of our own scripts. */
const ASSET_HEADERS = ['cross-origin-resource-policy', 'strict-transport-security', 'x-content-type-options']

type Policy = Record<string, string[]>

const OWN: Policy = {
  'default-src': ["'self'"],
  'script-src': ["'self'"],
  'style-src': ["'self'"],
  'img-src': ["'self'", 'data:'],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
}

export function useSecurityHeaders(app: App, deps: Deps): void {
  const headers = constantHeaders(deps)
  const forAssets = Object.fromEntries(Object.entries(headers).filter(([name]) => ASSET_HEADERS.includes(name)))
  app.addHook('onRequest', ({ url }, reply, done) => {
    reply.headers(url.startsWith('/assets/') ? forAssets : headers)
    done()
  })
  if (deps.sandbox) return

  // Assets have no settings, and the console takes no payments.
  app.addHook('onSend', async ({ settings, url }, reply) => {
    if (settings && !url.startsWith('/admin')) reply.header('content-security-policy', policyFor(deps, settings))
  })
}

/** Asked of helmet once, where its Fastify plugin would work them out for every request. */
function constantHeaders(deps: Deps): OutgoingHttpHeaders {
  const response = new ServerResponse(new IncomingMessage(new Socket()))
  const addHeaders = helmet({
    // helmet's own defaults allow inline styles.
    contentSecurityPolicy: { useDefaults: false, directives: OWN },
    strictTransportSecurity: deps.env.publicUrl.startsWith('https:') && { maxAge: ONE_YEAR_S },
    // Under `no-referrer`, browsers send `Origin: null` with our own forms.
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    xFrameOptions: { action: 'deny' },
  })
  addHeaders(response.req, response, () => undefined)
  return response.getHeaders()
}

/** Browsers hold the redirect after a form to `form-action` too, and that is how a customer reaches the provider. */
function policyFor(deps: Deps, settings: Settings): string {
  const remotes = listRemotes(deps, settings)
  const policy = { ...OWN }
  function allow(directive: string, ...sources: string[]): void {
    policy[directive] = [...(policy[directive] ?? ["'self'"]), ...sources]
  }

  if (remotes.includes('stripe')) {
    allow('script-src', ...STRIPE_JS)
    allow('frame-src', ...STRIPE_JS, STRIPE_AUTHENTICATION)
    allow('connect-src', settings.stripeApiUrl)
    allow('form-action', STRIPE_AUTHENTICATION, settings.stripeApiUrl)
  }
  if (remotes.includes('paypal')) allow('form-action', ...PAYPAL_APPROVAL, settings.paypalApiUrl)
  return Object.entries(policy)
    .map(([directive, sources]) => [directive, ...sources].join(' '))
    .join(';')
}
