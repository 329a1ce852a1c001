import type { AuthenticationResponseJSON, RegistrationResponseJSON } from '@simplewebauthn/server'
import { and, eq } from 'drizzle-orm'
import { z } from 'zod'
import type { Member } from '#model/member'
import { readSettings } from '#modules/settings'
import type { Deps } from '#platform/deps'
import { parseJson } from '#platform/json'
import { fail, ok, type Result } from '#platform/result'
import { announce } from '../accounts/account-emails.js'
import { type Frozen, findMember, lockMember, unlessFrozen } from '../accounts/members.js'
import { spendNonce } from '../accounts/tokens.js'
import { readFactors, removeFactor } from './factors.js'
import { ensureRecoveryCodes } from './recovery-codes.js'
import { passkeys } from './tables.js'

const MAX_PASSKEYS = 10
const REFUSED = fail({ code: 'PASSKEY_REFUSED' })

export type PasskeyRefused = typeof REFUSED.error

/** What this browser was asked to sign, and what it sent back as JSON. `expiresAt` is real time. */
export interface PasskeyAnswer {
  challenge: string
  expiresAt: number
  credential: string
}

const withId = z.object({ id: z.string().regex(/^[\w-]+$/) })

const webauthn = () => import('@simplewebauthn/server')
const getRelyingPartyId = (deps: Deps): string => new URL(deps.env.publicUrl).hostname

export async function passkeyCreationOptions(deps: Deps, member: Member): Promise<{ challenge: string }> {
  const { passkeys: own } = await readFactors(deps.db.read, member.id)
  return (await webauthn()).generateRegistrationOptions({
    rpID: getRelyingPartyId(deps),
    rpName: (await readSettings(deps)).brandName,
    userID: new TextEncoder().encode(member.id),
    userName: member.email,
    userDisplayName: member.firstName,
    excludeCredentials: own.map(({ id }) => ({ id })),
    authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
  })
}

/** It names no account, so it tells a stranger nothing. */
export async function passkeyRequestOptions(deps: Deps): Promise<{ challenge: string }> {
  return (await webauthn()).generateAuthenticationOptions({
    rpID: getRelyingPartyId(deps),
    userVerification: 'required',
  })
}

/** Returns any new recovery codes. */
export async function addPasskey(
  deps: Deps,
  { memberId, userAgent }: { memberId: string; userAgent: string },
  answer: PasskeyAnswer,
): Promise<Result<string[], PasskeyRefused | { code: 'TOO_MANY_PASSKEYS' }>> {
  const { verifyRegistrationResponse } = await webauthn()
  const response = toCredential<RegistrationResponseJSON>(answer)
  const checked =
    response && (await verifyRegistrationResponse({ response, ...expected(deps, answer) }).catch(() => null))
  if (!checked?.verified) return REFUSED

  const { id, publicKey, counter } = checked.registrationInfo.credential
  const key = { id, memberId, publicKey: Buffer.from(publicKey).toString('base64url'), counter, userAgent }
  return deps.db.tx(async (tx) => {
    const account = await lockMember(tx, memberId)
    if ((await readFactors(tx, memberId)).passkeys.length >= MAX_PASSKEYS) return fail({ code: 'TOO_MANY_PASSKEYS' })
    const [added] = await tx
      .insert(passkeys)
      .values({ ...key, createdAt: deps.clock.now() })
      .onConflictDoNothing()
      .returning()
    if (!added || !(await spendNonce(tx, answer.challenge, answer.expiresAt))) return REFUSED
    await announce(deps, tx, account, 'passkey-added')
    return ok(await ensureRecoveryCodes(deps, tx, account))
  })
}

/** Whose passkey signed the challenge. The device checked a fingerprint, face or PIN, so this is two factors in one. */
export async function checkPasskey(
  deps: Deps,
  answer: PasskeyAnswer,
): Promise<Result<Member, PasskeyRefused | Frozen>> {
  const response = toCredential<AuthenticationResponseJSON>(answer)
  const key = response && (await deps.db.read.select().from(passkeys).where(eq(passkeys.id, response.id)).get())
  if (!response || !key) return REFUSED

  const { verifyAuthenticationResponse } = await webauthn()
  const credential = { ...key, publicKey: new Uint8Array(Buffer.from(key.publicKey, 'base64url')) }
  const checked = await verifyAuthenticationResponse({ response, credential, ...expected(deps, answer) }).catch(
    () => null,
  )
  if (!checked?.verified) return REFUSED

  return deps.db.tx(async (tx): Promise<Result<Member, PasskeyRefused | Frozen>> => {
    const member = await findMember(tx, key.memberId)
    if (!member || !(await spendNonce(tx, answer.challenge, answer.expiresAt))) return REFUSED
    await tx.update(passkeys).set({ counter: checked.authenticationInfo.newCounter }).where(eq(passkeys.id, key.id))
    return unlessFrozen(tx, member.id, member)
  })
}

export function removePasskey(deps: Deps, memberId: string, id: string): Promise<boolean> {
  return removeFactor(deps, memberId, 'passkey-removed', async (tx) => {
    const isOwn = and(eq(passkeys.id, id), eq(passkeys.memberId, memberId))
    return (await tx.delete(passkeys).where(isOwn).returning()).length > 0
  })
}

function expected(deps: Deps, { challenge }: PasskeyAnswer) {
  return { expectedChallenge: challenge, expectedOrigin: deps.env.publicUrl, expectedRPID: getRelyingPartyId(deps) }
}

/** The library checks the rest of its shape, and throws at whatever is wrong. */
function toCredential<Credential>({ credential, expiresAt }: PasskeyAnswer): Credential | null {
  const parsed = parseJson(credential)
  return expiresAt > Date.now() && withId.safeParse(parsed).success ? (parsed as Credential) : null
}
