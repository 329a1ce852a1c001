import { and, eq, gt, sql } from 'drizzle-orm'
import type { KeptCard } from '#model/card'
import { entries } from '#modules/payments/ledger/tables'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { lockCards, readCardRows } from './own-cards.js'
import { CARD_PREFIX } from './post-to-cards.js'
import { cards } from './tables.js'

const isRemovedBy = (memberId: string) => and(eq(cards.memberId, memberId), eq(cards.status, 'removed'))

/** What has left a card may come back, by a refund or a won dispute, even to one that was removed once it was empty. */
async function mayBeRefilled(reader: Reader, memberId: string): Promise<boolean> {
  const spent = reader
    .select({ id: cards.id })
    .from(cards)
    .innerJoin(entries, eq(entries.account, sql`${CARD_PREFIX} || ${cards.id}`))
    .where(and(eq(cards.memberId, memberId), gt(entries.amountCents, 0)))
  return Boolean(await spent.limit(1).get())
}

/** The cards that have money or may get some back, and the codes that will reach it once the account has gone. */
export async function cardsToKeep(deps: Deps, memberId: string): Promise<KeptCard[]> {
  const { read } = deps.db
  const own = await readCardRows(read, memberId)
  const funded = (await mayBeRefilled(read, memberId))
    ? [...own, ...(await read.select().from(cards).where(isRemovedBy(memberId)))]
    : own.filter((card) => card.balanceCents > 0)
  return funded.map(({ number: cardNumber, sealedPin, balanceCents, currency, status, block }) => {
    const frozenBy = block ? 'staff' : status === 'frozen' ? 'owner' : null
    return { cardNumber, pin: sealedPin && deps.secrets.unseal(sealedPin), balanceCents, currency, frozenBy }
  })
}

/** For a closed account. Each card keeps its balance, and its number and code can register it again. */
export async function forgetCards(tx: Tx, memberId: string): Promise<void> {
  await lockCards(tx, memberId)
  if (await mayBeRefilled(tx, memberId)) await tx.update(cards).set({ status: 'active' }).where(isRemovedBy(memberId))
  // Nobody would be left to lift the owner's own freeze.
  await tx
    .update(cards)
    .set({ status: 'active' })
    .where(and(eq(cards.memberId, memberId), eq(cards.status, 'frozen')))
  await tx
    .update(cards)
    .set({ memberId: null, nickname: '', rank: 0, autoReload: null })
    .where(eq(cards.memberId, memberId))
}
