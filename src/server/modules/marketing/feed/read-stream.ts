import { eq } from 'drizzle-orm'
import type { FeedCard, Stream, StreamItem } from '#model/feed'
import { isCoupon, isEvent, type MemberOffer, type Offer } from '#model/offers'
import { expiringStars, listCoupons, rewardTiers, starBalance } from '#modules/loyalty'
import type { Settings } from '#modules/settings'
import { DAY } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import { startOfDate } from '#platform/local-dates'
import { listGuestCards, listMemberCards } from './feed-cards.js'
import { listTasks, readInitialBalance } from './onboarding.js'
import { streamVersions } from './tables.js'

/** An operator's card, ranked from 0 to 1000, can go above or below each of these. */
const RANKS = {
  onboarding: 900,
  tierExpiration: 810,
  rewardPointsExpiration: 800,
  rewardsEvent: 750,
  rewardsCoupon: 700,
}

type Sources = Partial<Record<StreamItem['type'], () => Promise<StreamItem[]>>>

/** An offer's dates begin and end by this clock. */
interface MemberReader {
  memberId: string
  timeZone: string
}

/** Highest rank first, then whatever ends soonest. A source that fails leaves the rest standing. */
export async function readStream(deps: Deps, settings: Settings, member: MemberReader | null): Promise<Stream> {
  const enabled = settings.enabledStreamItemTypes.map((type) => type.toLowerCase())
  const sources = Object.entries(member ? memberSources(deps, settings, member) : guestSources(deps, settings))
  const read = await Promise.all(
    sources
      .filter(([type]) => enabled.includes(type.toLowerCase()))
      .map(([type, source]) => source().catch((err) => deps.log.error({ err, type }, 'A part of the feed failed'))),
  )
  const getEnd = ({ endsAt }: StreamItem): number => endsAt ?? Number.MAX_SAFE_INTEGER
  const now = deps.clock.now()
  const isLive = (item: StreamItem): boolean => (item.startsAt ?? 0) <= now && now <= getEnd(item)
  return {
    items: read
      .flatMap((items) => items ?? [])
      .filter(isLive)
      .sort((a, b) => b.rank - a.rank || getEnd(a) - getEnd(b)),
    isPartial: read.includes(undefined),
  }
}

/** A stream changes with the clock, the settings and several modules' tables, so it is compared and not dated. */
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

function toItems(cards: FeedCard[]): StreamItem[] {
  return cards.map((card) => {
    const { id, rank, startsAt, endsAt } = card
    return { type: 'information', id, rank, startsAt, endsAt, card }
  })
}

function guestSources({ db, clock }: Deps, { enableGuestStream }: Settings): Sources {
  return enableGuestStream ? { information: () => listGuestCards(db.read, clock.now()).then(toItems) } : {}
}

function memberSources(deps: Deps, settings: Settings, { memberId, timeZone }: MemberReader): Sources {
  const { read } = deps.db
  let offers: Promise<MemberOffer[]> | undefined
  const theirOffers = () => (offers ??= listCoupons(deps, read, memberId))
  let expiry: ReturnType<typeof readNextExpiry> | undefined
  const nextExpiry = () => (expiry ??= readNextExpiry(deps, settings, memberId))
  const head = <Type extends keyof typeof RANKS>(type: Type) => ({
    type,
    id: type,
    rank: RANKS[type],
    startsAt: null,
    endsAt: null,
  })
  return {
    information: () => listMemberCards(read, deps.clock.now()).then(toItems),

    async onboarding() {
      const tasks = await listTasks(deps, memberId)
      if (tasks.every(({ isSeen }) => isSeen)) return []
      return [{ ...head('onboarding'), tasks, initialBalanceCents: await readInitialBalance(read, memberId) }]
    },

    async rewardsCoupon() {
      const coupons = (await theirOffers()).map(({ offer }) => offer).filter(isCoupon)
      return coupons.map((offer) => {
        const { code, title, description: text, startsOn, endsOn } = offer
        return { ...head('rewardsCoupon'), ...buildSpan(offer, timeZone), code, title, text, startsOn, endsOn }
      })
    },
    async rewardsEvent() {
      const events = (await theirOffers()).filter(({ offer }) => isEvent(offer))
      return events.map((event) => ({ ...head('rewardsEvent'), ...buildSpan(event.offer, timeZone), ...event }))
    },
    async rewardPointsExpiration() {
      const next = await nextExpiry()
      return next ? [{ ...head('rewardPointsExpiration'), ...next }] : []
    },
    async tierExpiration() {
      const next = await nextExpiry()
      const tier = next && rewardTiers(settings).findLast(({ stars }) => stars <= next.balance)
      const isLost = next && tier && next.balance - next.stars < tier.stars
      return isLost ? [{ ...head('tierExpiration'), tier, endsAt: next.endsAt }] : []
    },
  }
}

/** Undefined until the next Stars to expire are near enough to warn of. */
async function readNextExpiry(deps: Deps, { starExpiryWarningDays }: Settings, memberId: string) {
  const [next] = await expiringStars(deps, deps.db.read, memberId)
  if (!next || next.expiresAt - deps.clock.now() > starExpiryWarningDays * DAY) return undefined
  return { stars: next.stars, balance: await starBalance(deps, deps.db.read, memberId), endsAt: next.expiresAt }
}

function buildSpan({ id, startsOn, endsOn }: Offer, timeZone: string): Pick<StreamItem, 'id' | 'startsAt' | 'endsAt'> {
  const startsAt = startsOn ? startOfDate(startsOn, timeZone) : null
  return { id, startsAt, endsAt: endsOn ? startOfDate(endsOn, timeZone, 1) - 1 : null }
}
