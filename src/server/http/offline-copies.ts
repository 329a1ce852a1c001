import type { FastifyReply } from 'fastify'
import { GUEST, HEADERS } from '#model/offline'
import { DAY, SECOND } from '#platform/clock'
import { anyone } from './access.js'
import type { App } from './types.js'

const GUEST_COPY_MS = 30 * DAY

declare module 'fastify' {
  interface FastifyContextConfig {
    isCachedOffline?: boolean
  }
}

/** For a public page of which the service worker may cache a copy. */
export const cachedOffline = { ...anyone, isCachedOffline: true } as const

/**
 * A member's copies last no longer than the session that they were made in. A worker can't tell that its browser was
 * closed, so nothing is cached of a member who isn't kept signed in.
 */
export function useOfflineCopies(app: App): void {
  app.addHook('onRequest', ({ member, memberSession, routeOptions }, reply, done) => {
    const session = member && memberSession
    reply.header(HEADERS.viewer, session?.isRemembered ? session.id : GUEST)
    if (routeOptions.config.isCachedOffline && (!session || session.isRemembered)) {
      reply.header(HEADERS.cacheFor, Math.floor((session ? session.expiresAt - Date.now() : GUEST_COPY_MS) / SECOND))
    }
    done()
  })
}

/** Makes the page as it is for a guest, whoever asks, so that it may be cached. */
export function answerAsGuest(reply: FastifyReply): void {
  reply.request.member = null
  reply.headers({ [HEADERS.viewer]: GUEST, [HEADERS.cacheFor]: GUEST_COPY_MS / SECOND })
}
