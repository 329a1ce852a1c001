import { and, eq, ne } from 'drizzle-orm'
import type { SsoIssuer } from '#model/account'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { ssoIssuers, ssoLinks } from './tables.js'

export async function listIssuers(deps: Deps): Promise<SsoIssuer[]> {
  const issuers = await deps.db.read.select().from(ssoIssuers).orderBy(ssoIssuers.name)
  return issuers.map(({ sealedSecret: _, ...shown }) => shown)
}

/** Adds an issuer or, given its id, changes it. An empty secret keeps the one that is stored. */
export function saveIssuer(
  deps: Deps,
  { id = newId('sso'), secret, ...issuer }: Omit<SsoIssuer, 'id'> & { id?: string; secret: string },
): Promise<Result<undefined, { code: 'ISSUER_TAKEN' } | { code: 'ISSUER_NEEDS_ONE_KEY' }>> {
  return deps.db.tx(async (tx) => {
    const isRival = and(eq(ssoIssuers.issuer, issuer.issuer), ne(ssoIssuers.id, id))
    if (await tx.select().from(ssoIssuers).where(isRival).get()) return fail({ code: 'ISSUER_TAKEN' })

    const before = await tx.select().from(ssoIssuers).where(eq(ssoIssuers.id, id)).get()
    const kept = issuer.jwksUrl ? null : (before?.sealedSecret ?? null)
    const details = { ...issuer, sealedSecret: secret ? deps.secrets.seal(secret) : kept }
    if (Boolean(details.sealedSecret) === Boolean(details.jwksUrl)) return fail({ code: 'ISSUER_NEEDS_ONE_KEY' })

    // A subject means something only to the issuer that named it.
    if (before?.issuer !== issuer.issuer) await tx.delete(ssoLinks).where(eq(ssoLinks.issuerId, id))
    await tx
      .insert(ssoIssuers)
      .values({ id, ...details })
      .onConflictDoUpdate({ target: ssoIssuers.id, set: details })
    return ok()
  })
}

export function removeIssuer(deps: Deps, id: string): Promise<void> {
  return deps.db.tx(async (tx) => {
    await tx.delete(ssoLinks).where(eq(ssoLinks.issuerId, id))
    await tx.delete(ssoIssuers).where(eq(ssoIssuers.id, id))
  })
}
