import { SIGN_OUT_COOKIES } from '#model/offline'
import type { Deps } from '#platform/deps'
import { signOut } from './member-session.js'
import { cookieFor } from './session.js'
import { endStaffSession } from './staff-session.js'
import type { App } from './types.js'

/** Finishes a sign-out that was asked for with no connection, before anything is answered in that person's name. */
export function useOwedSignOuts(app: App, deps: Deps): void {
  const member = cookieFor(deps, SIGN_OUT_COOKIES.member)
  const staff = cookieFor(deps, SIGN_OUT_COOKIES.staff)

  app.addHook('onRequest', async (request, reply) => {
    if (request.cookies[member.name]) await signOut(deps, reply.clearCookie(member.name, member.options))
    if (request.cookies[staff.name]) {
      reply.clearCookie(staff.name, staff.options)
      await endStaffSession(request)
    }
  })
}
