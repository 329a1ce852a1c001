import { and, eq, isNotNull, or } from 'drizzle-orm'
import type { HistoryEntry } from '#modules/identity'
import type { Reader } from '#platform/database/index'
import { challengeSteps, offerMembers, offers, offerUses } from './tables.js'

/** Each use of an offer that a member gets only so often, and each challenge that they completed. */
export async function listLimitedUses(reader: Reader, memberId: string): Promise<HistoryEntry[]> {
  const tookStars = eq(offerUses.orderId, '')
  const isLimited = or(isNotNull(offers.mostUsesPerMember), eq(offers.reach, 'birthday'), tookStars)
  const used = await reader
    .select({ subject: offers.id, at: offerUses.usedAt })
    .from(offerUses)
    .innerJoin(offers, eq(offers.id, offerUses.offerId))
    .where(and(eq(offerUses.memberId, memberId), isLimited))
  const completed = await reader
    .select({ subject: offerMembers.offerId, at: offerMembers.joinedAt })
    .from(offerMembers)
    .where(and(eq(offerMembers.memberId, memberId), isNotNull(offerMembers.grantId)))
  return [...used, ...completed].map((use) => ({ ...use, kind: 'offer', milliStars: 0 }))
}

export async function exportOffers(reader: Reader, memberId: string): Promise<object> {
  const { code, title } = offers
  const { orderId, cents, usedAt } = offerUses
  return {
    joined: await reader
      .select({ code, title, joinedAt: offerMembers.joinedAt })
      .from(offerMembers)
      .innerJoin(offers, eq(offers.id, offerMembers.offerId))
      .where(eq(offerMembers.memberId, memberId)),
    challengeSteps: await reader
      .select({ code, orderId: challengeSteps.orderId })
      .from(challengeSteps)
      .innerJoin(offers, eq(offers.id, challengeSteps.offerId))
      .where(eq(challengeSteps.memberId, memberId)),
    used: await reader
      .select({ code, title, orderId, stars: offerUses.stars, cents, usedAt })
      .from(offerUses)
      .leftJoin(offers, eq(offers.id, offerUses.offerId))
      .where(eq(offerUses.memberId, memberId)),
  }
}
