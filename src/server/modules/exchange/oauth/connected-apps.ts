import { and, eq } from 'drizzle-orm'
import type { ConnectedApp } from '#model/oauth'
import type { Reader, Tx } from '#platform/database/index'
import { pick } from '#platform/pick'
import { clients, grants } from './tables.js'

export function connectedApps(reader: Reader, memberId: string): Promise<ConnectedApp[]> {
  return reader
    .select({ ...pick(clients, ['clientId', 'name', 'imageUrl']), ...pick(grants, ['scopes', 'connectedAt']) })
    .from(grants)
    .innerJoin(clients, eq(clients.clientId, grants.clientId))
    .where(eq(grants.memberId, memberId))
    .orderBy(clients.name)
}

/** One app or, without `clientId`, all of them. Their tokens stop working at once. */
export async function disconnectApps(tx: Tx, memberId: string, clientId?: string): Promise<void> {
  await tx
    .delete(grants)
    .where(and(eq(grants.memberId, memberId), clientId ? eq(grants.clientId, clientId) : undefined))
}
