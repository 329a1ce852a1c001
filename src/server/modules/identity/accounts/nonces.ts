import type { Tx } from '#platform/database/index'
import { sha256 } from '#platform/ids'
import { spentNonces } from './tables.js'

/** True the first time only, however many requests race. `expiresAt` is real time. */
export async function spendNonce(tx: Tx, nonce: string, expiresAt: number): Promise<boolean> {
  const spent = await tx
    .insert(spentNonces)
    .values({ nonceHash: sha256(nonce), expiresAt })
    .onConflictDoNothing()
    .returning()
  return spent.length > 0
}
