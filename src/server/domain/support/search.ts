import { desc, eq, like } from 'drizzle-orm'
import { orderCode } from '#client/shared/order'
import { PAGE_ROWS, type Paged, pageOf } from '#client/shared/paged'
import type { Found } from '#client/shared/support'
import { members } from '#domain/accounts/tables'
import { cards } from '#domain/cards/tables'
import { searchGiftOrders } from '#domain/gifts'
import { recentOrders } from '#domain/orders'
import type { Deps } from '#platform/deps'
import { findMembers, siftMembers } from './find-members.js'

/** Past these, the search needs more words. */
const MOST_FOUND = 40 * PAGE_ROWS

type Finder = (deps: Deps, typed: string, limit: number) => Promise<Found[]>

const FINDERS: Record<Found['kind'], Finder> = {
  member: findMembers,

  async card(deps, typed, limit) {
    const number = typed.replace(/[\s-]/g, '')
    const matches = /^\d{4}$/.test(number) ? like(cards.number, `%${number}`) : eq(cards.number, number)
    const rows = await deps.db.read
      .select({ card: cards, email: members.email })
      .from(cards)
      .leftJoin(members, eq(members.id, cards.memberId))
      .where(typed ? matches : undefined)
      .orderBy(desc(cards.id))
      .limit(limit)
    return rows.map(({ card: { id, number, balanceCents: cents, currency, createdAt: at }, email }) => {
      return { kind: 'card', id, name: number.slice(-4), email, amount: { cents, currency }, at }
    })
  },

  async order(deps, search, limit) {
    const rows = await recentOrders(deps, { among: null, search, limit, offset: 0 })
    return rows.map(({ id, email, totalCents: cents, currency, placedAt: at }) => {
      return { kind: 'order', id, name: orderCode(id), email, amount: { cents, currency }, at }
    })
  },

  async gift(deps, typed, limit) {
    const rows = await searchGiftOrders(deps, typed, { limit })
    return rows.map(({ id, orderNumber: name, senderEmail: email, totalCents: cents, currency, placedAt: at }) => {
      return { kind: 'gift', id, name, email, amount: { cents, currency }, at }
    })
  },
}

/** Members, then cards, orders and gifts. With nothing typed and no kind chosen, the newest members. */
export async function searchEverything(
  deps: Deps,
  { q, kind, page }: { q: string; kind?: Found['kind']; page: number },
): Promise<Paged<Found>> {
  const finders = kind || !q ? [FINDERS[kind ?? 'member']] : Object.values(FINDERS)
  const limit = Math.min(page * PAGE_ROWS + 1, MOST_FOUND)
  const found = (await Promise.all(finders.map((find) => find(deps, q, limit)))).flat()
  const isWorthSifting = found.length === 0 && finders.includes(findMembers)
  return pageOf((isWorthSifting ? await siftMembers(deps, q, limit) : found).slice(0, MOST_FOUND), page)
}
