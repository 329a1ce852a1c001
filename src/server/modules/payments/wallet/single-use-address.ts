import { and, eq, gt, lte } from 'drizzle-orm'
import type { AddressFields } from '#model/billing-address'
import { MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { newToken, sha256 } from '#platform/ids'
import { singleUseAddresses as addresses } from './tables.js'

const LIFETIME_MS = 30 * MINUTE

/** Keeps an address that belongs to no account, for one payment method to claim with the token. */
export async function holdAddress(deps: Deps, fields: AddressFields): Promise<string> {
  const token = newToken()
  const now = deps.clock.now()
  await deps.db.tx(async (tx) => {
    await tx.delete(addresses).where(lte(addresses.expiresAt, now))
    await tx.insert(addresses).values({ tokenHash: sha256(token), fields, expiresAt: now + LIFETIME_MS })
  })
  return token
}

const isLive = (deps: Deps, token: string) =>
  and(eq(addresses.tokenHash, sha256(token)), gt(addresses.expiresAt, deps.clock.now()))

export async function findHeldAddress(deps: Deps, token: string): Promise<AddressFields | undefined> {
  return (await deps.db.read.select().from(addresses).where(isLive(deps, token)).get())?.fields
}

export async function claimAddress(deps: Deps, token: string): Promise<AddressFields | undefined> {
  const [claimed] = await deps.db.tx((tx) => tx.delete(addresses).where(isLive(deps, token)).returning())
  return claimed?.fields
}
