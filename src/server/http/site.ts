import { readSettings, type Settings } from '#modules/settings'
import type { Deps } from '#platform/deps'
import { getLastSite, readSite } from '#server/site'
import type { Site } from '#views/context'
import { chooseLocale } from './locale.js'
import type { App } from './types.js'

declare module 'fastify' {
  interface FastifyRequest {
    settings: Settings
    /** The brand and its words. */
    site: Site
    /** Null until the session has been read. Use `site`. */
    ownSite: Site | null
  }
}

export async function useSite(app: App, deps: Deps): Promise<void> {
  // What an error page falls back on when the database can't be read.
  let lastKnown = await readSettings(deps)
  app.decorateRequest('settings')
  app.decorateRequest('ownSite', null)
  app.decorateRequest('site', {
    getter() {
      return this.ownSite ?? getLastSite(deps, this.settings ?? lastKnown, chooseLocale(deps, this))
    },
  })

  app.addHook('onRequest', async (request) => {
    lastKnown = await readSettings(deps)
    request.settings = lastKnown
  })
}

/** Comes after the member's session, since their account has a say. */
export function useLocale(app: App, deps: Deps): void {
  app.addHook('onRequest', async (request) => {
    request.ownSite = await readSite(deps, request.settings, chooseLocale(deps, request))
  })
}
