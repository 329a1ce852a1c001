import { z } from 'zod'
import { anyone } from '#http/access'
import { email } from '#http/inputs'
import { perMinute } from '#http/limits'
import { rememberDevice } from '#http/member-session'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import { disconnectApps } from '#modules/exchange'
import type { Deps } from '#platform/deps'
import { OutcomePage } from '#views/identity/accounts/outcomes'
import { ForgotPasswordPage, ResetPasswordPage } from '#views/identity/accounts/recovery'
import { typed, withStatusFor, withToken } from '../http/inputs.js'
import { isLiveResetToken, requestReset, resetPassword } from '../reset-password.js'

const link = { config: anyone, schema: { params: withToken } }
const checkPath = (token: string): string => `/account/forgot-password-reset/${encodeURIComponent(token)}`

export function recoveryPages(app: App, deps: Deps): void {
  app.get('/account/forgot-password', { config: anyone }, (_, reply) => reply.page(<ForgotPasswordPage />))

  const forgot = { config: anyone, schema: { body: z.object({ emailAddress: typed }) } }
  app.post('/account/forgot-password', forgot, async ({ body: { emailAddress }, ip }, reply) => {
    const address = email.safeParse(emailAddress)
    const asked = address.success ? await requestReset(deps, address.data, ip) : undefined
    if (asked?.ok) return redirect(reply, '/account/forgot-password/success')
    const problem = asked?.error ?? { code: emailAddress.trim() ? 'INVALID_EMAIL' : 'EMAIL_REQUIRED' }
    return withStatusFor(reply, problem).page(<ForgotPasswordPage email={emailAddress} problem={problem} />)
  })

  app.get('/account/forgot-password/success', { config: anyone }, (_, reply) =>
    reply.page(<OutcomePage name="resetSent" />),
  )

  app.get('/account/forgot-password-reset/:token', link, async ({ params: { token } }, reply) => {
    if (await isLiveResetToken(deps, token)) return redirect(reply, `/account/reset-password/${token}`)
    return reply.page(<OutcomePage name="resetExpired" />)
  })

  app.get('/account/reset-password/:token', link, async ({ params: { token } }, reply) =>
    (await isLiveResetToken(deps, token)) ? reply.page(<ResetPasswordPage />) : redirect(reply, checkPath(token)),
  )

  const reset = {
    config: { ...anyone, ...perMinute(20) },
    schema: { params: withToken, body: z.object({ newPassword: typed }) },
  }
  app.post('/account/reset-password/:token', reset, async ({ params, body }, reply) => {
    const done = await resetPassword(deps, { ...params, ...body }, disconnectApps)
    if (!done.ok && done.error.code === 'LINK_EXPIRED') return redirect(reply, checkPath(params.token))
    if (!done.ok) return reply.status(400).page(<ResetPasswordPage problem={done.error} />)
    // A member whom strangers' guesses have shut out of a new browser gets in this way.
    rememberDevice(deps, reply, done.value)
    return redirect(reply, '/account/reset-password-success')
  })

  app.get('/account/reset-password-success', { config: anyone }, (_, reply) =>
    reply.page(<OutcomePage name="resetDone" />),
  )
}
