import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { managesMfa as config } from '#http/access'
import { getMember, getUserAgent } from '#http/member-session'
import { flashProblem, redirect } from '#http/respond'
import type { App } from '#http/types'
import { MFA_PATH } from '#model/account'
import type { Deps } from '#platform/deps'
import { newTotpSecret, totpUri } from '#platform/totp'
import { MfaPage } from '#views/identity/second-step/mfa'
import { AuthenticatorPage, RecoveryCodesPage } from '#views/identity/second-step/mfa-setup'
import type { Problem } from '#views/messages/index'
import { drawQrCode } from '#views/ui/qr-code'
import { credential, parsePasskeyAnswer, typed } from '../../accounts/http/inputs.js'
import { addAuthenticator, removeAuthenticator } from '../authenticator.js'
import { readFactors } from '../factors.js'
import { addPasskey, removePasskey } from '../passkeys.js'
import { renewRecoveryCodes } from '../recovery-codes.js'

declare module 'fastify' {
  interface Session {
    /** Kept until it is confirmed: a phone may reload the page while its owner is in the other app. */
    sealedTotpDraft?: string
  }
}

export function mfaPages(app: App, deps: Deps): void {
  function draftSecret({ session }: FastifyRequest): string {
    session.sealedTotpDraft ??= deps.secrets.seal(newTotpSecret())
    return deps.secrets.unseal(session.sealedTotpDraft)
  }

  async function showAuthenticator(reply: FastifyReply, problem?: Problem): Promise<FastifyReply> {
    const { request } = reply
    const secret = draftSecret(request)
    const uri = totpUri(secret, { issuer: request.settings.brandName, account: getMember(request).email })
    return reply.page(<AuthenticatorPage secret={secret} uri={uri} drawing={await drawQrCode(uri)} problem={problem} />)
  }

  app.get(MFA_PATH, { config }, async (request, reply) =>
    reply.page(<MfaPage factors={await readFactors(deps.db.read, getMember(request).id)} />),
  )

  app.get(`${MFA_PATH}/authenticator`, { config }, (_, reply) => showAuthenticator(reply))

  const firstCode = { body: z.object({ code: typed }) }
  app.post(`${MFA_PATH}/authenticator`, { config, schema: firstCode }, async (request, reply) => {
    // Another tab has finished this already.
    if (!request.session.sealedTotpDraft) return redirect(reply, MFA_PATH)
    const added = await addAuthenticator(deps, getMember(request).id, { ...request.body, secret: draftSecret(request) })
    if (!added.ok) return showAuthenticator(reply.status(400), added.error)
    request.session.sealedTotpDraft = undefined
    return showNewCodes(reply.notice({ text: request.site.t.mfa.app.added }), added.value)
  })

  app.post(`${MFA_PATH}/remove-authenticator`, { config }, async (request, reply) => {
    if (await removeAuthenticator(deps, getMember(request).id)) reply.notice({ text: request.site.t.mfa.app.removed })
    return redirect(reply, MFA_PATH)
  })

  app.post(`${MFA_PATH}/passkeys`, { config, schema: { body: z.object({ credential }) } }, async (request, reply) => {
    const owner = { memberId: getMember(request).id, userAgent: getUserAgent(request) }
    const added = await addPasskey(deps, owner, parsePasskeyAnswer(request, request.body.credential))
    if (!added.ok) return redirect(flashProblem(reply, added.error), MFA_PATH)
    return showNewCodes(reply.notice({ text: request.site.t.mfa.passkeys.added }), added.value)
  })

  const passkey = { body: z.object({ id: typed }) }
  app.post(`${MFA_PATH}/remove-passkey`, { config, schema: passkey }, async (request, reply) => {
    const wasThere = await removePasskey(deps, getMember(request).id, request.body.id)
    return redirect(wasThere ? reply.notice({ text: request.site.t.mfa.passkeys.removed }) : reply, MFA_PATH)
  })

  app.post(`${MFA_PATH}/recovery-codes`, { config }, async (request, reply) =>
    showNewCodes(reply, await renewRecoveryCodes(deps, getMember(request).id)),
  )
}

/** Recovery codes are stored hashed, so this answer is the one chance to show them. */
export async function showNewCodes(reply: FastifyReply, recoveryCodes: string[]): Promise<FastifyReply> {
  return recoveryCodes.length > 0 ? reply.page(<RecoveryCodesPage codes={recoveryCodes} />) : redirect(reply, MFA_PATH)
}
