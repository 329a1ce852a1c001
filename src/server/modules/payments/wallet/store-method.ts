import { and, eq, isNotNull, isNull, lt } from 'drizzle-orm'
import { DAY } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import type { Instrument, SetupState } from '#platform/gateways/payments/gateway'
import { enqueue } from '#platform/jobs/queue'
import { fail, ok, type Result } from '#platform/result'
import { sendBillingDetailsJob } from './addresses.js'
import { forgetTokenJob } from './change-method.js'
import { lockWallet, type StoredMethod } from './methods.js'
import { identifySource } from './sources.js'
import { paymentMethods } from './tables.js'

export const MAX_METHODS = 10
const UNAPPROVED_LIFETIME_MS = DAY

export type MethodDraft = Pick<StoredMethod, 'id' | 'memberId' | 'tender' | 'provider'> & { addressId?: string | null }
export type TooManyMethods = { code: 'TOO_MANY_PAYMENT_METHODS'; max: number }

/** With an `actionUrl` it isn't saved yet: the member goes there, and comes back to `finishSaving`. */
export interface Saving {
  paymentInstrumentId: string
  actionUrl: string | null
  /** The member had it already, and it has been brought up to date. */
  wasKnown?: true
}

type Accepted = Exclude<SetupState, { status: 'declined' }>
type Approved = Extract<SetupState, { status: 'saved' }>

/** Keeps what the provider has saved or is asking the member about. */
export function storeMethod(deps: Deps, draft: MethodDraft, state: Accepted): Promise<Result<Saving, TooManyMethods>> {
  const { id, memberId, tender, provider, addressId } = draft
  const now = deps.clock.now()
  const isOwn = eq(paymentMethods.memberId, memberId)

  return deps.db.tx(async (tx): Promise<Result<Saving, TooManyMethods>> => {
    const keep = (change: Partial<StoredMethod>) =>
      tx
        .insert(paymentMethods)
        .values({ id, memberId, tender, provider, addressId, createdAt: now, ...change })
        .onConflictDoUpdate({ target: paymentMethods.id, set: change })

    await lockWallet(tx, memberId)
    const isStale = and(isNull(paymentMethods.sealedToken), lt(paymentMethods.createdAt, now - UNAPPROVED_LIFETIME_MS))
    await tx.delete(paymentMethods).where(and(isOwn, isStale))
    const saved = await tx
      .select()
      .from(paymentMethods)
      .where(and(isOwn, isNotNull(paymentMethods.sealedToken)))
      .orderBy(paymentMethods.createdAt, paymentMethods.id)
    const others = saved.filter((method) => method.id !== id)

    if (state.status === 'saved') {
      const known = others.find((method) => method.provider === provider && isSame(method, state.instrument))
      if (known) {
        await renew(deps, tx, known, state, addressId ?? known.addressId)
        await keep({ mergedInto: known.id })
        return ok({ paymentInstrumentId: known.id, actionUrl: null, wasKnown: true })
      }
    }

    if (others.length >= MAX_METHODS) return fail({ code: 'TOO_MANY_PAYMENT_METHODS', max: MAX_METHODS })
    await keep(state.status === 'saved' ? columnsFor(deps, state) : { setupReference: state.reference })
    if (addressId) await enqueue(deps, tx, sendBillingDetailsJob, { methodId: id })
    return ok({ paymentInstrumentId: id, actionUrl: state.status === 'saved' ? null : state.actionUrl })
  })
}

/** A method that was saved without a fingerprint is known by what is printed on it. */
function isSame(method: StoredMethod, instrument: Instrument): boolean {
  return (
    identifySource(method) === identifySource(method.fingerprint ? instrument : { ...instrument, fingerprint: null })
  )
}

function columnsFor(deps: Deps, { instrument, customer, token }: Approved): Partial<StoredMethod> {
  return { ...instrument, customer, sealedToken: deps.secrets.seal(token) }
}

/** The method keeps its id, and with it its nickname, its place as the default and its auto reloads. */
async function renew(
  deps: Deps,
  tx: Tx,
  method: StoredMethod,
  state: Approved,
  addressId: string | null,
): Promise<void> {
  const { id, provider, sealedToken } = method
  await tx
    .update(paymentMethods)
    .set({ ...columnsFor(deps, state), addressId })
    .where(eq(paymentMethods.id, id))
  if (sealedToken && deps.secrets.unseal(sealedToken) !== state.token)
    await enqueue(deps, tx, forgetTokenJob, { provider, sealedToken })
  if (addressId) await enqueue(deps, tx, sendBillingDetailsJob, { methodId: id })
}
