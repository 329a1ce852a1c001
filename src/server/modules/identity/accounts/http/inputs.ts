import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { firstName, returnUrl } from '#http/inputs'
import { MEMBER_HOME } from '#model/member'
import { localPath } from '#model/paths'
import { MINUTE } from '#platform/clock'
import type { Problem } from '#views/messages/index'
import type { PasskeyAnswer } from '../../second-step/passkeys.js'
import type { Proof } from '../../second-step/second-step.js'

const PASSKEY_CHALLENGE_MS = 5 * MINUTE

declare module 'fastify' {
  interface Session {
    passkeyChallenge?: Omit<PasskeyAnswer, 'credential'>
  }
}

/** Whatever was typed, within reason. What is wrong with it is for the form to say, beside the field. */
export const typed = z.string().max(2000).default('')
export const credential = z.string().max(20_000).default('')
export const withToken = z.object({ token: z.string().max(4096) })
export const withReturnUrl = z.object({ returnUrl })
export const proofFields = z.object({ code: typed, password: typed, credential })

export function lastNameUnder({ settings }: FastifyRequest): z.ZodType<string> {
  const none = z.string().trim().max(0).default('')
  return settings.lastNameOptional ? none.or(firstName) : firstName
}

/** Where to go once signed in. The ways in and out are no place to land: they would undo it. */
export function getLandingPath(candidate: string | undefined): string {
  const path = localPath(candidate, MEMBER_HOME)
  return /^\/account\/sign(in|out)\b/.test(path) ? MEMBER_HOME : path
}

export function withStatusFor(reply: FastifyReply, { code }: Problem, otherwise = 400): FastifyReply {
  return reply.status(code === 'TOO_MANY_ATTEMPTS' ? 429 : otherwise)
}

/** Returns the options, for the browser. */
export function awaitPasskey({ session }: FastifyRequest, options: { challenge: string }): object {
  session.passkeyChallenge = { challenge: options.challenge, expiresAt: Date.now() + PASSKEY_CHALLENGE_MS }
  return options
}

/** Where no challenge was set, the answer counts as too late. */
export function parsePasskeyAnswer(request: FastifyRequest, credential: string): PasskeyAnswer {
  return { challenge: '', expiresAt: 0, ...request.session.passkeyChallenge, credential }
}

export function parseProof(request: FastifyRequest, { credential, ...proof }: z.output<typeof proofFields>): Proof {
  return credential ? { passkey: parsePasskeyAnswer(request, credential) } : proof
}
