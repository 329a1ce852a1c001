import type { FeedCard, StreamItem } from '#model/feed'
import { joinPath } from '#model/offers'
import { toIsoOrNull } from '#platform/clock'
import type { Site } from '#views/context'
import { when } from '#views/format'
import { describeTerms } from '#views/loyalty/offers/offer-words'
import { TASK_LINKS } from '#views/marketing/feed/onboarding'

/** The ids by which clients know whom an item is for. */
const TIERS = { guest: { tierId: 1 }, member: { tierId: 2 } }

const capitalized = (type: string): string => type.charAt(0).toUpperCase() + type.slice(1)

export function memberItemJson(site: Site, item: StreamItem): object {
  return {
    streamItemId: item.id,
    streamItemType: capitalized(item.type),
    rank: item.rank,
    startDate: toIsoOrNull(item.startsAt),
    endDate: toIsoOrNull(item.endsAt),
    fill: { type: item.type === 'information' ? item.card.fill : 'none' },
    ...detailsJson(site, item),
  }
}

function detailsJson(site: Site, item: StreamItem): object {
  const words = site.t.feed
  switch (item.type) {
    case 'information':
      return {
        legalfooter: site.say(item.card.legal),
        content: { item: cardJson(cardIn(site, item.card)) },
        information: {
          segmentation: { tiers: item.card.audience === 'members' ? [TIERS.member] : Object.values(TIERS) },
        },
      }
    case 'rewardsCoupon': {
      const coupon = {
        couponCode: item.code,
        status: 'Available',
        startDate: toIsoOrNull(item.startsAt),
        startDateOnly: item.startsOn,
        expirationDate: toIsoOrNull(item.endsAt),
        expirationDateOnly: item.endsOn,
      }
      return {
        content: { item: { title: site.say(item.title), body: site.say(item.text) } },
        rewardsCoupon: { coupon },
      }
    }
    case 'rewardsEvent': {
      const { offer, isJoined, steps } = item
      const { code, benefit } = offer
      const calltoactionlink = isJoined ? '/menu' : joinPath(code)
      const terms = { legalfooter: describeTerms(site, offer).join(' · '), calltoactionlink }
      return {
        content: { item: { title: site.say(offer.title), body: site.say(offer.description), ...terms } },
        rewardsEvent: { code, benefit, isJoined, orders: steps },
      }
    }
    case 'rewardPointsExpiration': {
      const { title, text } = words.expiring(item.stars, when(site, 'date', item.endsAt, 'UTC'))
      const next = { rewardPoints: item.stars, expirationDate: toIsoOrNull(item.endsAt) }
      return {
        content: { item: { title, body: text } },
        rewardPointsExpiration: { rewardPointsTotal: item.balance, nextRewardPointsExpirationEvent: next },
      }
    }
    case 'tierExpiration': {
      const { code, stars, title: reward } = item.tier
      const { title, text } = words.tierEnding(stars, site.say(reward))
      return {
        content: { item: { title, body: text } },
        tierExpiration: { code, stars, expirationDate: toIsoOrNull(item.endsAt) },
      }
    }
    case 'onboarding': {
      const tasks = item.tasks.map(({ name, completedAt, isSeen }, index) => {
        const { icon, href: calltoactionlink } = TASK_LINKS[name]
        const { open, done } = words.tasks[name]
        const whenOpen = { title: open.title, body: open.text, icon, calltoactionlink }
        const whenDone = { title: done.title, body: done.text, icon: 'check', calltoactionlink }
        const standing = { name, completedOn: toIsoOrNull(completedAt), displayOrder: index + 1, seen: isSeen }
        return { ...standing, ...(completedAt ? whenDone : whenOpen), done: whenDone }
      })
      return {
        content: { item: { cardheader: words.tasksTitle } },
        onboardingStatus: { tasks, initialRegisteredCardBalance: item.initialBalanceCents },
      }
    }
  }
}

function cardIn({ say }: Site, card: FeedCard): FeedCard {
  const actions = card.actions.map((each) => ({
    ...each,
    text: say(each.text),
    altText: each.altText && say(each.altText),
  }))
  return { ...card, title: say(card.title), body: say(card.body), legal: say(card.legal), actions }
}

function cardJson({ title, body, imageUrl, imageLink, isVideo, actions: [first, second], legal }: FeedCard): object {
  return {
    title,
    body,
    image: imageUrl || null,
    imagelink: imageLink || (first?.link ?? null),
    imagelinkisvideo: isVideo,
    enablecalltoaction: Boolean(first),
    calltoactiontext: first?.text ?? null,
    calltoactionlink: first?.link ?? null,
    calltoactiondeeplink: first?.deepLink ?? null,
    calltoactiontype: first ? (first.deepLink ? 'deeplink' : 'link') : null,
    calltoactionlinkalttext: first?.altText ?? null,
    calltoaction2text: second?.text ?? null,
    calltoaction2link: second?.link ?? null,
    legalfooter: legal,
  }
}

/** The carousel's slides travel together, as one item. */
export function guestItemsJson(site: Site, items: StreamItem[]): object[] {
  const cards = items.flatMap((item) => (item.type === 'information' ? cardIn(site, item.card) : []))
  const carouselItem = cards
    .filter(({ audience }) => audience === 'carousel')
    .map(({ title, body, imageUrl }) => ({ title, text: body, image: { url: imageUrl || null } }))
  const actionJson = (action?: FeedCard['actions'][number]) => ({ enable: Boolean(action), type: 'link', ...action })

  const others = cards
    .filter(({ audience }) => audience !== 'carousel')
    .map(({ id, title, body, imageUrl, actions, legal, endsAt, rank }) => ({
      id,
      typeName: 'Information',
      content: {
        title,
        body,
        image: { url: imageUrl || null },
        calltoaction: actionJson(actions[0]),
        calltoaction2: actionJson(actions[1]),
        legalfooter: legal,
      },
      metadata: { endDate: toIsoOrNull(endsAt), overrideRank: rank },
    }))
  const carousel = {
    id: 'carousel',
    typeName: 'Carousel',
    content: { carouselItem },
    metadata: { endDate: null, overrideRank: 0 },
  }
  return carouselItem.length > 0 ? [...others, carousel] : others
}
