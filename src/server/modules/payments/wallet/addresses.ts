import { isDeepStrictEqual } from 'node:util'
import { and, eq } from 'drizzle-orm'
import { z } from 'zod'
import type { AddressFields, BillingAddress } from '#model/billing-address'
import type { Reader } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { appendEvent } from '#platform/events/outbox'
import { newId } from '#platform/ids'
import { enqueue, jobType } from '#platform/jobs/queue'
import { fail, ok, type Result } from '#platform/result'
import { addressSaved } from '../events.js'
import { openGateway } from '../purchases/providers.js'
import { lockWallet } from './methods.js'
import { billingAddresses, paymentMethods } from './tables.js'

const MAX_ADDRESSES = 10

type Missing = { code: 'ADDRESS_NOT_FOUND' }
type TooMany = { code: 'TOO_MANY_ADDRESSES'; max: number }

export const sendBillingDetailsJob = jobType('payments.billing-details', z.object({ methodId: z.string() }))

const isOwn = (memberId: string, id: string) =>
  and(eq(billingAddresses.id, id), eq(billingAddresses.memberId, memberId))

function shown({ id, type, fields }: typeof billingAddresses.$inferInsert): BillingAddress {
  return { addressId: id, type, ...fields }
}

export async function listAddresses(reader: Reader, memberId: string): Promise<BillingAddress[]> {
  const rows = await reader
    .select()
    .from(billingAddresses)
    .where(eq(billingAddresses.memberId, memberId))
    .orderBy(billingAddresses.id)
  return rows.map(shown)
}

export async function findAddress(reader: Reader, memberId: string, id: string): Promise<BillingAddress | undefined> {
  const row = await reader.select().from(billingAddresses).where(isOwn(memberId, id)).get()
  return row && shown(row)
}

export function addAddress(
  deps: Deps,
  memberId: string,
  fields: AddressFields,
  type: BillingAddress['type'] = 'billing',
): Promise<Result<BillingAddress, TooMany>> {
  return deps.db.tx(async (tx) => {
    await lockWallet(tx, memberId)
    const known = await listAddresses(tx, memberId)
    const wanted = { type, ...fields }
    const same = known.find(({ addressId, ...address }) => isDeepStrictEqual(address, wanted))
    if (same) return ok(same)
    if (known.length >= MAX_ADDRESSES) return fail({ code: 'TOO_MANY_ADDRESSES', max: MAX_ADDRESSES })

    const row = { id: newId('adr'), memberId, type, fields }
    await tx.insert(billingAddresses).values(row)
    appendEvent(deps, tx, addressSaved, memberId, {})
    return ok(shown(row))
  })
}

export function editAddress(
  deps: Deps,
  memberId: string,
  id: string,
  fields: AddressFields,
): Promise<Result<BillingAddress, Missing>> {
  return deps.db.tx(async (tx) => {
    await lockWallet(tx, memberId)
    const [row] = await tx.update(billingAddresses).set({ fields }).where(isOwn(memberId, id)).returning()
    if (!row) return fail({ code: 'ADDRESS_NOT_FOUND' })
    appendEvent(deps, tx, addressSaved, memberId, {})

    const cards = await tx.select({ methodId: paymentMethods.id }).from(paymentMethods).where(isBilledTo(memberId, id))
    for (const card of cards) await enqueue(deps, tx, sendBillingDetailsJob, card)
    return ok(shown(row))
  })
}

export function removeAddress(deps: Deps, memberId: string, id: string): Promise<Result<undefined, Missing>> {
  return deps.db.tx(async (tx) => {
    await lockWallet(tx, memberId)
    const [row] = await tx.delete(billingAddresses).where(isOwn(memberId, id)).returning()
    await tx.update(paymentMethods).set({ addressId: null }).where(isBilledTo(memberId, id))
    return row ? ok() : fail({ code: 'ADDRESS_NOT_FOUND' })
  })
}

function isBilledTo(memberId: string, addressId: string) {
  return and(eq(paymentMethods.memberId, memberId), eq(paymentMethods.addressId, addressId))
}

/** Tells the provider a card's address as it is now, for the bank to check at the next payment. */
export async function sendBillingDetails(deps: Deps, methodId: string): Promise<void> {
  const found = await deps.db.read
    .select({ method: paymentMethods, fields: billingAddresses.fields })
    .from(paymentMethods)
    .innerJoin(billingAddresses, eq(billingAddresses.id, paymentMethods.addressId))
    .where(eq(paymentMethods.id, methodId))
    .get()
  if (!found?.method.sealedToken) return

  const gateway = await openGateway(deps, found.method.provider)
  await gateway.setBillingDetails?.(deps.secrets.unseal(found.method.sealedToken), found.fields)
}
