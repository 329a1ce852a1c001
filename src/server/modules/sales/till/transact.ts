import { eq } from 'drizzle-orm'
import { type Staff, worksAt } from '#model/staff'
import type { Store } from '#model/store'
import type { TillKind, TillTransaction } from '#model/till'
import { starBalance } from '#modules/loyalty'
import { credit, debit, type Entry } from '#modules/payments'
import { type CardRow, cardAccount, postToCards, returnToCards } from '#modules/stored-value'
import { findStore } from '#modules/stores'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import type { Throttled } from '#platform/throttle'
import { limitGuesses } from './limit-guesses.js'
import { tillTransactions } from './tables.js'

export interface TillRequest {
  staff: Staff
  storeNumber: string
  /** Unique within the store. */
  requestId: string
}

export type TillRow = typeof tillTransactions.$inferSelect
export type StoreFailure = { code: 'FORBIDDEN' | 'STORE_NOT_FOUND' }
export type Transacted<Failure extends { code: string }> = Promise<
  Result<TillTransaction, Failure | StoreFailure | Throttled | { code: 'REQUEST_CONFLICT' }>
>

/** What a request comes to, once its card is locked and has been found fit. */
export interface Plan<Failure extends { code: string } = never> {
  card: CardRow
  amountCents: number
  taxCents?: number
  rewardTitle?: string | null
  undoes?: TillRow
  /** Whatever comes with the money, such as Stars. */
  follow?(transactionId: string): Promise<Result<undefined, Failure>>
}

export const buildTransactionId = (storeNumber: string, requestId: string): string =>
  `til_${Buffer.from(sha256(JSON.stringify([storeNumber, requestId])), 'base64url').toString('hex', 0, 16)}`

export function findRow(reader: Reader, id: string): Promise<TillRow | undefined> {
  return reader.select().from(tillTransactions).where(eq(tillTransactions.id, id)).get()
}

export async function findTillStore(
  reader: Reader,
  { staff, storeNumber }: Omit<TillRequest, 'requestId'>,
): Promise<Result<Store, StoreFailure>> {
  if (!worksAt(staff, storeNumber)) return fail({ code: 'FORBIDDEN' })
  const store = await findStore(reader, storeNumber)
  return store ? ok(store) : fail({ code: 'STORE_NOT_FOUND' })
}

/** Records and posts what `plan` decides, once. A repeat that `asked` the same gets the first answer. */
export function transact<Failure extends { code: string }>(
  deps: Deps,
  request: TillRequest,
  { kind, asked }: { kind: TillKind; asked: unknown[] },
  plan: (tx: Tx, store: Store) => Promise<Result<Plan<Failure>, Failure>>,
): Transacted<Failure> {
  const { staff, storeNumber, requestId } = request
  const id = buildTransactionId(storeNumber, requestId)
  // Keyed, since a plain hash would give a card's number away to whoever tried them all.
  const fingerprint = deps.secrets.sign('till-request', JSON.stringify([kind, ...asked]))

  async function record(tx: Tx): Transacted<Failure> {
    const store = await findTillStore(tx, request)
    if (!store.ok) return store

    // The plan takes the card's lock, so only after it is a repeat sure to see the first attempt.
    const planned = await plan(tx, store.value)
    const earlier = await findRow(tx, id)
    if (earlier) return earlier.fingerprint === fingerprint ? ok(earlier) : fail({ code: 'REQUEST_CONFLICT' })
    if (!planned.ok) return planned
    if (store.value.isClosed && !planned.value.undoes) return fail({ code: 'STORE_NOT_FOUND' })

    const { card, amountCents, taxCents = 0, rewardTitle, undoes, follow } = planned.value
    const { id: cardId, memberId, currency } = card
    const entries = undoes
      ? buildEntries({ ...undoes, cardId }).map((entry) => credit(entry.account, entry.amountCents))
      : buildEntries({ kind, cardId, amountCents, taxCents })
    const createdAt = deps.clock.now()
    const [row] = await tx
      .insert(tillTransactions)
      .values({
        ...{ id, fingerprint, kind, storeNumber, cardId, memberId, currency, amountCents, taxCents, rewardTitle },
        lastFour: card.number.slice(-4),
        staffId: staff.id,
        balanceCents: card.balanceCents - (entries[0]?.amountCents ?? 0),
        starsChange: 0,
        voidsId: undoes?.id,
        createdAt,
      })
      .onConflictDoNothing()
      .returning()
    // The same id has just been used with another card.
    if (!row) return fail({ code: 'REQUEST_CONFLICT' })

    if (kind !== 'redemption' && amountCents > 0) {
      const posting = { id: `till:${id}`, subjectId: id, storeNumber, currency, postedAt: createdAt }
      if (kind === 'void') await returnToCards(deps, tx, { ...posting, kind: 'till_void' }, entries, undoes?.id)
      else await postToCards(tx, { ...posting, kind: `till_${kind}` }, entries)
    }

    const before = memberId ? await starBalance(deps, tx, memberId) : 0
    const followed = (await follow?.(id)) ?? ok()
    if (!followed.ok) return followed
    if (!memberId) return ok(row)

    const stars = await starBalance(deps, tx, memberId)
    const change = { stars, starsChange: stars - before }
    await tx.update(tillTransactions).set(change).where(eq(tillTransactions.id, id))
    return ok({ ...row, ...change })
  }
  return limitGuesses(deps, request, () => deps.db.tx(record))
}

/** The card's entry comes first. */
function buildEntries({
  kind,
  cardId,
  amountCents,
  taxCents,
}: Pick<TillRow, 'kind' | 'cardId' | 'amountCents' | 'taxCents'>): Entry[] {
  const card = cardAccount(cardId)
  switch (kind) {
    case 'charge':
      return [debit(card, amountCents), credit('till_sales', amountCents - taxCents), credit('till_tax', taxCents)]
    case 'reload':
    case 'activation':
      return [credit(card, amountCents), debit('cash', amountCents)]
    case 'cash_out':
      return [debit(card, amountCents), credit('cash', amountCents)]
    default:
      return []
  }
}
