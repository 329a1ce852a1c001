import { anyone, managesMfa } from '#http/access'
import { perMinute } from '#http/limits'
import { getMember } from '#http/member-session'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { awaitPasskey } from '../accounts/http/inputs.js'
import { passkeyCreationOptions, passkeyRequestOptions } from './passkeys.js'

/** The browser's half of each exchange comes back in the `credential` field of an ordinary form. */
export function passkeyCalls(app: App, deps: Deps): void {
  app.post('/apiproxy/v1/account/passkeys/create', { config: managesMfa }, async (request) =>
    awaitPasskey(request, await passkeyCreationOptions(deps, getMember(request))),
  )

  app.post('/apiproxy/v1/account/passkeys/get', { config: { ...anyone, ...perMinute(60) } }, async (request) =>
    awaitPasskey(request, await passkeyRequestOptions(deps)),
  )
}
