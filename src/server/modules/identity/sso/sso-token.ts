import { eq } from 'drizzle-orm'
import type { FetchImplementation, JWTVerifyGetKey } from 'jose'
import { request } from 'undici'
import { z } from 'zod'
import type { Deps } from '#platform/deps'
import { ssoIssuers } from './tables.js'

const MAX_LIFE_S = 5 * 60

// Listed by kind of key, so that a token can't pick an algorithm that misreads the key.
const SECRET_ALGORITHMS = ['HS256', 'HS384', 'HS512']
const PUBLIC_KEY_ALGORITHMS = ['RS256', 'RS384', 'RS512', 'PS256', 'ES256', 'ES384', 'EdDSA']

const name = z.string().regex(/^\P{Cc}{1,255}$/u)
const claimsSchema = z
  .object({
    jti: name,
    iat: z.number().optional(),
    exp: z.number(),
    sub: name.optional(),
    email: name.optional(),
    email_verified: z.unknown().optional(),
  })
  .refine(({ iat = Infinity, exp }) => exp - Math.min(iat, Date.now() / 1000 + 5) <= MAX_LIFE_S, 'lives too long')

export type SsoClaims = z.output<typeof claimsSchema> & { issuerId: string }

/** jose caches each set's keys, and fetches them again when it meets a new one. */
const keySets = new Map<string, JWTVerifyGetKey>()

/** The claims of a token that one of our issuers signed for us, and that is still live. */
export async function verifySsoToken(deps: Deps, token: string): Promise<SsoClaims | null> {
  const { decodeJwt, jwtVerify } = await import('jose')
  const claimed = await attempt(deps, async () => name.parse(decodeJwt(token).iss))
  const known = claimed && (await deps.db.read.select().from(ssoIssuers).where(eq(ssoIssuers.issuer, claimed)).get())
  if (!known) return null

  const { id, issuer, audience, jwksUrl, sealedSecret } = known
  const algorithms = jwksUrl ? PUBLIC_KEY_ALGORITHMS : SECRET_ALGORITHMS
  const key = jwksUrl ? await keySetAt(jwksUrl) : () => Buffer.from(deps.secrets.unseal(sealedSecret ?? ''))
  return attempt(deps, async () => {
    const { payload } = await jwtVerify(token, key, { issuer, audience, algorithms })
    return { ...claimsSchema.parse(payload), issuerId: id }
  })
}

/** The log says why, for whoever is setting an issuer up. jose's messages never quote the token. */
function attempt<T>(deps: Deps, check: () => Promise<T>): Promise<T | null> {
  return check().catch((error: Error) => {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : error.message
    deps.log.info({ reason }, 'an SSO token was refused')
    return null
  })
}

async function keySetAt(url: string): Promise<JWTVerifyGetKey> {
  const { createRemoteJWKSet, customFetch } = await import('jose')
  const keySet = keySets.get(url) ?? createRemoteJWKSet(new URL(url), { [customFetch]: fetchKeys })
  keySets.set(url, keySet)
  return keySet
}

/** It follows no redirect, so keys come only from the address that the operator gave. */
const fetchKeys: FetchImplementation = async (url, { signal }) => {
  const { statusCode, body } = await request(url, { signal })
  return new Response(await body.text(), { status: statusCode === 200 ? 200 : 502 })
}
