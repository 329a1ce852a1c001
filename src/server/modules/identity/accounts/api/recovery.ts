import { z } from 'zod'
import { anyone } from '#http/access'
import { email } from '#http/inputs'
import { perMinute } from '#http/limits'
import { rememberDevice } from '#http/member-session'
import { toPublicCode } from '#http/public-codes'
import { errorBody, refuse } from '#http/respond'
import type { App } from '#http/types'
import { disconnectApps } from '#modules/exchange'
import type { Deps } from '#platform/deps'
import { typed } from '../http/inputs.js'
import { requestReset, resetPassword } from '../reset-password.js'

const forgot = { config: anyone, schema: { body: z.object({ emailAddress: email }) } }
const reset = {
  config: { ...anyone, ...perMinute(20) },
  schema: { body: z.object({ newPassword: typed, token: typed }) },
}

export function recoveryCalls(app: App, deps: Deps): void {
  app.post('/apiproxy/v1/account/forgot-password', forgot, async ({ body, ip }, reply) => {
    const asked = await requestReset(deps, body.emailAddress, ip)
    return asked.ok ? {} : refuse(reply, 429, asked.error)
  })

  app.post('/apiproxy/v1/account/reset-password', reset, async (request, reply) => {
    const done = await resetPassword(deps, request.body, disconnectApps)
    if (!done.ok)
      return reply.status(400).send({ code: toPublicCode(done.error.code), ...errorBody(request, done.error) })
    rememberDevice(deps, reply, done.value)
    return {}
  })
}
