import { and, eq, or, type SQL } from 'drizzle-orm'
import { z } from 'zod'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { enqueue, jobType } from '#platform/jobs/queue'
import { fail, ok, type Result } from '#platform/result'
import { openGateway } from '../purchases/providers.js'
import { findAddress, sendBillingDetailsJob } from './addresses.js'
import { findMethod, lockWallet } from './methods.js'
import { billingAddresses, paymentMethods, wallets } from './tables.js'

type Changed = Result<undefined, { code: 'PAYMENT_METHOD_NOT_FOUND' | 'ADDRESS_NOT_FOUND' }>

interface Change {
  nickname?: string
  addressId?: string | null
  makeDefault?: boolean
}

const forgotten = z.object({ provider: z.string(), sealedToken: z.string() })
export const forgetTokenJob = jobType('payments.forget', forgotten)

export function changeMethod(deps: Deps, memberId: string, id: string, change: Change): Promise<Changed> {
  const { nickname, addressId, makeDefault } = change
  return deps.db.tx(async (tx) => {
    await lockWallet(tx, memberId)
    const method = await findMethod(tx, memberId, id)
    if (!method?.sealedToken) return fail({ code: 'PAYMENT_METHOD_NOT_FOUND' })
    if (addressId && !(await findAddress(tx, memberId, addressId))) return fail({ code: 'ADDRESS_NOT_FOUND' })

    await tx.update(paymentMethods).set({ id, nickname, addressId }).where(eq(paymentMethods.id, id))
    if (makeDefault) await tx.update(wallets).set({ defaultMethodId: id }).where(eq(wallets.memberId, memberId))
    if (addressId && addressId !== method.addressId) await enqueue(deps, tx, sendBillingDetailsJob, { methodId: id })
    return ok()
  })
}

/** Past payments keep their own copy of what they need, so they can still be refunded. */
export async function removeMethod(
  deps: Deps,
  tx: Tx,
  memberId: string,
  id: string,
): Promise<Result<undefined, { code: 'PAYMENT_METHOD_NOT_FOUND' }>> {
  const isNamed = or(eq(paymentMethods.id, id), eq(paymentMethods.mergedInto, id))
  const removed = await dropMethods(deps, tx, memberId, isNamed)
  return removed > 0 ? ok() : fail({ code: 'PAYMENT_METHOD_NOT_FOUND' })
}

/** For deleting an account: its methods go here and at their providers, and so do its addresses. */
export async function forgetWallet(deps: Deps, tx: Tx, memberId: string): Promise<void> {
  await dropMethods(deps, tx, memberId)
  await tx.delete(billingAddresses).where(eq(billingAddresses.memberId, memberId))
  await tx.delete(wallets).where(eq(wallets.memberId, memberId))
}

async function dropMethods(deps: Deps, tx: Tx, memberId: string, which?: SQL): Promise<number> {
  await lockWallet(tx, memberId)
  const dropped = await tx
    .delete(paymentMethods)
    .where(and(eq(paymentMethods.memberId, memberId), which))
    .returning()
  for (const { provider, sealedToken } of dropped) {
    if (sealedToken) await enqueue(deps, tx, forgetTokenJob, { provider, sealedToken })
  }
  return dropped.length
}

export async function forgetToken(deps: Deps, { provider, sealedToken }: z.output<typeof forgotten>): Promise<void> {
  await (await openGateway(deps, provider)).forget(deps.secrets.unseal(sealedToken))
}
