import { and, eq } from 'drizzle-orm'
import { type ConnectionDetails, PROGRAM_SLUGS, type Program } from '#model/partners'
import type { Reader } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import type { PartnerConnection } from '#platform/gateways/partner'
import { newToken, sha256 } from '#platform/ids'
import { partnerConnections, partnerKeys } from './tables.js'

/** The operator's connection or, in demo mode until there is one, the sandbox's. */
export async function findConnection(deps: Deps, program: Program): Promise<PartnerConnection | undefined> {
  const saved = await savedConnection(deps, program)
  return saved ?? (deps.sandbox ? sandboxConnection(deps, PROGRAM_SLUGS[program]) : undefined)
}

export async function savedConnection(deps: Deps, program: Program): Promise<PartnerConnection | undefined> {
  const row = await deps.db.read.select().from(partnerConnections).where(eq(partnerConnections.program, program)).get()
  return row && { ...row.details, clientSecret: deps.secrets.unseal(row.sealedSecret) }
}

export function sandboxConnection({ env, secrets }: Deps, slug: string): PartnerConnection {
  // The server calls itself directly, since it may not be able to reach its own public address.
  const host = ['0.0.0.0', '::'].includes(env.host) ? '127.0.0.1' : env.host
  const path = `/sandbox/partners/${slug}`
  const direct = `http://${host.includes(':') ? `[${host}]` : host}:${env.port}${path}`
  return {
    authorizeUrl: `${env.publicUrl}${path}/authorize`,
    tokenUrl: `${direct}/token`,
    userinfoUrl: `${direct}/userinfo`,
    eventsUrl: `${direct}/events`,
    clientId: 'sandbox',
    clientSecret: secrets.sign('sandbox-partner', slug),
  }
}

export async function saveConnection(
  deps: Deps,
  program: Program,
  { clientSecret, ...details }: ConnectionDetails & { clientSecret: string },
): Promise<void> {
  const set = { details, sealedSecret: deps.secrets.seal(clientSecret) }
  await deps.db.tx((tx) =>
    tx
      .insert(partnerConnections)
      .values({ program, ...set })
      .onConflictDoUpdate({ target: partnerConnections.program, set }),
  )
}

/** Replaces any earlier key. Only its hash is kept. */
export async function issuePartnerKey(deps: Deps, program: Program): Promise<string> {
  const key = `pk_${newToken()}`
  const set = { keyHash: sha256(key) }
  await deps.db.tx((tx) =>
    tx
      .insert(partnerKeys)
      .values({ program, ...set })
      .onConflictDoUpdate({ target: partnerKeys.program, set }),
  )
  return key
}

export async function isPartnerKey(reader: Reader, program: Program, key: string): Promise<boolean> {
  const matches = and(eq(partnerKeys.program, program), eq(partnerKeys.keyHash, sha256(key)))
  return (await reader.select().from(partnerKeys).where(matches).get()) !== undefined
}
