import { and, count, eq, inArray, isNotNull, isNull, ne, or } from 'drizzle-orm'
import type { Offer } from '#model/offers'
import { readAddressHistory } from '#modules/identity'
import { members } from '#modules/identity/accounts/tables'
import { type Reader, total } from '#platform/database/index'
import { type Given, prepared, preparedRow } from '#platform/database/prepared'
import type { Deps } from '#platform/deps'
import { starBalance } from '../stars/read-stars.js'
import { offerUses } from './tables.js'
import type { Shopper } from './terms.js'

export interface OfferCustomer {
  memberId: string | null
  /** What an unfinished attempt at this same order holds is still theirs to use. */
  dedupeKey?: string
}

const matchCounted = (dedupeKey: Given<string> | string) =>
  or(isNull(offerUses.heldFor), ne(offerUses.heldFor, dedupeKey))

const selectMember = preparedRow((reader: Reader, memberId: Given<string>) => {
  const { id, email, country, createdAt, birthday, emailConfirmed } = members
  return reader
    .select({ id, email, country, createdAt, birthday, emailConfirmed })
    .from(members)
    .where(eq(id, memberId))
})

const selectOwnUses = prepared((reader: Reader, memberId: Given<string>, dedupeKey: Given<string>) =>
  reader
    .select({ offerId: offerUses.offerId, usedAt: offerUses.usedAt })
    .from(offerUses)
    .where(and(eq(offerUses.memberId, memberId), isNotNull(offerUses.offerId), matchCounted(dedupeKey))),
)

/** Reads only what the terms of these offers need. */
export async function readShopper(
  deps: Deps,
  reader: Reader,
  { memberId, dedupeKey = '' }: OfferCustomer,
  offers: Offer[],
): Promise<Shopper> {
  const shopper: Shopper = { member: null, ownUses: [], allUses: new Map() }
  if (offers.length === 0) return shopper

  if (memberId) {
    const [member, own] = await Promise.all([
      selectMember(reader, memberId),
      selectOwnUses(reader, memberId, dedupeKey),
    ])
    const history = member ? await readAddressHistory(deps, reader, member) : []
    const joinings = history.filter(({ kind }) => kind === 'joined').map(({ at }) => at)
    shopper.member = member ? { ...member, firstJoinedAt: Math.min(member.createdAt, ...joinings) } : null
    const inherited = history
      .filter(({ kind }) => kind === 'offer')
      .map(({ subject, at }) => ({ offerId: subject, usedAt: at }))
    shopper.ownUses = [...inherited, ...own]
  }
  const limited = offers.filter((offer) => offer.mostUses !== null).map((offer) => offer.id)
  if (limited.length === 0) return shopper

  const used = await reader
    .select({ offerId: offerUses.offerId, uses: count() })
    .from(offerUses)
    .where(and(inArray(offerUses.offerId, limited), matchCounted(dedupeKey)))
    .groupBy(offerUses.offerId)
  return { ...shopper, allUses: new Map(used.map(({ offerId, uses }) => [offerId ?? '', uses])) }
}

export async function spendableStars(deps: Deps, reader: Reader, memberId: string, dedupeKey = ''): Promise<number> {
  const [held] = await reader
    .select({ stars: total(offerUses.stars) })
    .from(offerUses)
    .where(and(eq(offerUses.memberId, memberId), eq(offerUses.heldFor, dedupeKey)))
  return (await starBalance(deps, reader, memberId)) + (held?.stars ?? 0)
}
