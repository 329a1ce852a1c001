import { and, eq, inArray, max, or } from 'drizzle-orm'
import type { Comparison } from '#model/unmatched-payment'
import { readSettings } from '#modules/settings'
import type { Reader } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import type { RemoteGateway } from '#platform/gateways/payments/gateway'
import { readKeyValue, writeKeyValue } from '#platform/key-values'
import { listRemotes } from '../purchases/providers.js'
import { payments, purchases } from '../purchases/tables.js'
import { labelPrefix } from '../wallet/labels.js'
import { recordUnmatched } from './record.js'

/** The time is in the database, so a restore takes it back to before whatever was lost. */
export const buildComparedKey = (provider: string): string => `compared:${provider}`

/** Nothing can have been lost before the newest purchase. That is noted at once, before another comes. */
export async function startComparing({ db }: Deps, provider: string): Promise<void> {
  if (await readKeyValue(db.read, buildComparedKey(provider))) return
  const newest = await db.read
    .select({ at: max(purchases.createdAt) })
    .from(purchases)
    .where(eq(purchases.status, 'done'))
    .get()
  await db.tx((tx) => writeKeyValue(tx, buildComparedKey(provider), String(newest?.at ?? 0)))
}

/** A charge holds no money until its reference is stored, so none that is under way can be taken for a lost one. */
export async function findUnmatched(
  deps: Deps,
  provider: string,
  gateway: RemoteGateway,
  since: number,
): Promise<void> {
  const search = { since, labelPrefix: labelPrefix(deps), isBooked: (name: string) => isBooked(deps.db.read, name) }
  for await (const charge of gateway.searchCharges(search)) await recordUnmatched(deps, provider, charge)
}

async function isBooked(reader: Reader, name: string): Promise<boolean> {
  const { id, reference, status } = payments
  const isNamed = or(eq(reference, name), and(eq(id, name), inArray(status, ['captured', 'reversed'])))
  return Boolean(await reader.select({ id }).from(payments).where(isNamed).get())
}

export async function listComparisons(deps: Deps): Promise<Comparison[]> {
  const providers = listRemotes(deps, await readSettings(deps))
  const read = async (provider: string) => Number(await readKeyValue(deps.db.read, buildComparedKey(provider))) || null
  return Promise.all(providers.map(async (provider) => ({ provider, comparedAt: await read(provider) })))
}
