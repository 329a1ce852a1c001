import { eq } from 'drizzle-orm'
import type { FeedCard, Stream, StreamItem } from '#client/shared/feed'
import { isCoupon, isEvent, type MemberOffer, type Offer } from '#client/shared/offers'
import { expiringStars, starBalance } from '#domain/loyalty'
import { couponsOf } from '#domain/offers'
import type { Settings } from '#domain/settings'
import { DAY } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import { liveFeedCards } from './feed-cards.js'
import { tasksOf } from './onboarding.js'
import { streamVersions } from './tables.js'

/** An operator's card, ranked from 0 to 1000, can go above or below each of these. */
const RANKS = { onboarding: 900, rewardPointsExpiration: 800, rewardsEvent: 750, rewardsCoupon: 700 }

type Sources = Partial<Record<StreamItem['type'], () => Promise<StreamItem[]>>>

/** Highest rank first, then whatever ends soonest. A source that fails leaves the rest standing. */
export async function readStream(deps: Deps, settings: Settings, memberId: string | null): Promise<Stream> {
  const enabled = settings.enabledStreamItemTypes.map((type) => type.toLowerCase())
  const sources = Object.entries(memberId ? memberSources(deps, settings, memberId) : guestSources(deps, settings))
  const read = await Promise.all(
    sources
      .filter(([type]) => enabled.includes(type.toLowerCase()))
      .map(([type, source]) => source().catch((err) => deps.log.error({ err, type }, 'A part of the feed failed'))),
  )
  const endOf = ({ endsAt }: StreamItem): number => endsAt ?? Number.MAX_SAFE_INTEGER
  return {
    items: read.flatMap((items) => items ?? []).sort((a, b) => b.rank - a.rank || endOf(a) - endOf(b)),
    isPartial: read.includes(undefined),
  }
}

/** A stream changes with the clock, the settings and several areas' tables, so it is compared and not dated. */
export async function isModifiedSince(
  deps: Deps,
  memberId: string | null,
  stream: Stream,
  since = 0,
): Promise<boolean> {
  const readerId = memberId ?? 'guests'
  const fingerprint = sha256(JSON.stringify(stream))
  const last = await deps.db.read.select().from(streamVersions).where(eq(streamVersions.readerId, readerId)).get()
  if (last?.fingerprint === fingerprint) return last.changedAt > since

  const set = { fingerprint, changedAt: Date.now() }
  await deps.db.tx((tx) =>
    tx
      .insert(streamVersions)
      .values({ readerId, ...set })
      .onConflictDoUpdate({ target: streamVersions.readerId, set }),
  )
  return true
}

async function published(deps: Deps, audiences: FeedCard['audience'][]): Promise<StreamItem[]> {
  return (await liveFeedCards(deps, audiences)).map((card) => {
    const { id, rank, startsAt, endsAt } = card
    return { type: 'information', id, rank, startsAt, endsAt, card }
  })
}

function guestSources(deps: Deps, { enableGuestStream }: Settings): Sources {
  return enableGuestStream ? { information: () => published(deps, ['everyone', 'guests', 'carousel']) } : {}
}

function memberSources(deps: Deps, settings: Settings, memberId: string): Sources {
  const { read } = deps.db
  let offers: Promise<MemberOffer[]> | undefined
  const theirOffers = () => (offers ??= couponsOf(deps, read, memberId))
  const head = <Type extends keyof typeof RANKS>(type: Type) => ({
    type,
    id: type,
    rank: RANKS[type],
    startsAt: null,
    endsAt: null,
  })
  return {
    information: () => published(deps, ['everyone', 'members']),

    async onboarding() {
      const tasks = await tasksOf(deps, memberId)
      return tasks.every(({ isSeen }) => isSeen) ? [] : [{ ...head('onboarding'), tasks }]
    },

    async rewardsCoupon() {
      const coupons = (await theirOffers()).map(({ offer }) => offer).filter(isCoupon)
      return coupons.map((offer) => {
        const { code, title, description: text } = offer
        return { ...head('rewardsCoupon'), ...spanOf(offer), code, title, text }
      })
    },
    async rewardsEvent() {
      const events = (await theirOffers()).filter(({ offer }) => isEvent(offer))
      return events.map((event) => ({ ...head('rewardsEvent'), ...spanOf(event.offer), ...event }))
    },
    async rewardPointsExpiration() {
      const [next] = await expiringStars(deps, read, memberId)
      if (!next || next.expiresAt - deps.clock.now() > settings.starExpiryWarningDays * DAY) return []
      const balance = await starBalance(deps, read, memberId)
      return [{ ...head('rewardPointsExpiration'), stars: next.stars, balance, endsAt: next.expiresAt }]
    },
  }
}

function spanOf({ id, startsOn, endsOn }: Offer): Pick<StreamItem, 'id' | 'startsAt' | 'endsAt'> {
  return { id, startsAt: startsOn ? Date.parse(startsOn) : null, endsAt: endsOn ? Date.parse(endsOn) + DAY - 1 : null }
}
