import { z } from 'zod'
import { anyone } from '#http/access'
import { redirect } from '#http/respond'
import { cookieFor } from '#http/session'
import type { App } from '#http/types'
import { LOCALES } from '#model/locale'
import { localPath } from '#model/paths'
import type { Deps } from '#platform/deps'
import { saveProfile } from '../members.js'

const A_YEAR_S = 365 * 24 * 60 * 60

export function localeSwitch(app: App, deps: Deps): void {
  const { name, options } = cookieFor(deps, 'locale')
  const body = z.object({ locale: z.enum(LOCALES), returnUrl: z.unknown().optional() })

  app.post('/locale', { config: anyone, schema: { body } }, async ({ body: { locale, returnUrl }, member }, reply) => {
    if (member) await saveProfile(deps, member.id, { locale })
    return redirect(reply.setCookie(name, locale, { ...options, maxAge: A_YEAR_S }), localPath(returnUrl, '/'))
  })
}
