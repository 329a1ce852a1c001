import type { ReactElement, ReactNode } from 'react'
import { artUrl } from '#model/art'
import type { FeedCard, Stream, StreamItem } from '#model/feed'
import { type Site, usePage } from '#views/context'
import { when } from '#views/format'
import { OFFER_ART, OfferStanding } from '#views/loyalty/offers/offer-card'
import { describeTerms } from '#views/loyalty/offers/offer-words'
import { usePersonalPage } from '#views/personal-page'
import { Cached } from '#views/ui/cached'
import { Callout } from '#views/ui/callout'
import { Icon } from '#views/ui/icon'
import { tracked } from '#views/ui/tracked'

const DAY_MS = 86_400_000

interface StoryProps
  extends Pick<FeedCard, 'title' | 'body' | 'imageUrl' | 'actions'>,
    Partial<Pick<FeedCard, 'imageLink' | 'isVideo' | 'fill'>> {
  /** What its views and clicks are counted under. Without one they aren't. */
  subject?: string
  tag?: string
  legal?: string
  children?: ReactNode
}

export function Story(story: StoryProps): ReactElement {
  const { subject, title, body, imageUrl, imageLink, isVideo, fill = 'none', actions, tag, legal, children } = story
  const { t, say } = usePage()
  const counted = subject && tracked('click', 'card_click', subject)
  return (
    <article className="story" data-fill={fill} {...(subject && tracked('view', 'card_view', subject))}>
      {imageUrl && <img src={imageUrl} alt="" width={600} height={400} loading="lazy" />}
      {imageUrl && imageLink && (
        <a
          className="story__link"
          href={imageLink}
          aria-label={isVideo ? t.feed.watch(say(title)) : say(title)}
          {...counted}
        >
          {isVideo && <Icon name="play" />}
        </a>
      )}
      <div className="story__text">
        {tag && <span className="tag tag--warning">{tag}</span>}
        <h3>{say(title)}</h3>
        {body && <p>{say(body)}</p>}
        <div className="actions">
          {children}
          {actions.map(({ text, link, altText }, index) => (
            <a
              key={index}
              className={index === 0 ? 'button button--small' : 'link'}
              href={link}
              aria-label={altText && `${say(text)}: ${say(altText)}`}
              {...counted}
            >
              {say(text)}
            </a>
          ))}
        </div>
        {legal && <small>{say(legal)}</small>}
      </div>
    </article>
  )
}

interface StreamProps {
  stream: Stream
  now: number
  /** The Stars that the cheapest reward takes. */
  leastStars?: number
  title?: string
}

export function Stories({ stream, now, leastStars = 0, title }: StreamProps): ReactElement | null {
  const page = usePersonalPage()
  const words = page.t.feed
  const stories = stream.items.filter(isStory).map((item) => ({
    item,
    daysLeft: item.endsAt ? Math.max(0, Math.floor((item.endsAt - now) / DAY_MS)) : undefined,
  }))
  if (stories.length === 0 && !stream.isPartial) return null
  return (
    <section className="stack">
      <h2 {...tracked('view', 'stream_view')}>{title ?? (page.member ? words.forYou : words.news)}</h2>
      {stream.isPartial && <Callout tone="problem">{words.failed}</Callout>}
      <Cached as="div" className="stories" component={StoryList} props={{ stories, leastStars }} />
    </section>
  )
}

type StoryItem = Exclude<StreamItem, { type: 'onboarding' }>

interface Dated {
  item: StoryItem
  daysLeft?: number
}

const isStory = (item: StreamItem): item is StoryItem =>
  item.type === 'information' ? item.card.audience !== 'carousel' : item.type !== 'onboarding'

function StoryList({ stories, leastStars }: { stories: Dated[]; leastStars: number }): ReactElement[] {
  const page = usePage()
  return stories.map((story, position) => <Story key={position} {...buildStory(page, story, leastStars)} />)
}

function buildStory(site: Site, { item, daysLeft }: Dated, leastStars: number): StoryProps {
  const words = site.t.feed
  const order = { text: words.orderNow, link: '/menu' }
  const details = { text: words.details, link: '/account/rewards' }
  const tag = daysLeft === undefined ? undefined : words.daysLeft(daysLeft)

  switch (item.type) {
    case 'information':
      return { ...item.card, subject: item.id }
    case 'rewardsCoupon': {
      const imageUrl = artUrl({ shape: 'cake', tone: 'strawberry' })
      return { subject: item.type, title: item.title, body: item.text, imageUrl, tag, actions: [order, details] }
    }
    case 'rewardsEvent': {
      const { offer } = item
      return {
        subject: item.type,
        title: offer.title,
        body: offer.description,
        imageUrl: artUrl(OFFER_ART[offer.benefit.kind]),
        tag,
        legal: describeTerms(site, offer).join(' · '),
        actions: [],
        children: <OfferStanding {...item} />,
      }
    }
    case 'rewardPointsExpiration': {
      const { title, text } = words.expiring(item.stars, when(site, 'date', item.endsAt, 'UTC'))
      const imageUrl = artUrl({ shape: 'demitasse', tone: 'coffee' })
      const canRedeem = item.balance >= leastStars
      return {
        subject: item.type,
        title,
        body: canRedeem ? text : words.earnMore,
        imageUrl,
        tag,
        actions: [canRedeem ? details : order],
      }
    }
    case 'tierExpiration': {
      const { title, text } = words.tierEnding(item.tier.stars, site.say(item.tier.title))
      const imageUrl = artUrl({ shape: 'cup', tone: 'caramel', top: 'whip', finish: 'caramel' })
      return { subject: item.type, title, body: text, imageUrl, tag, actions: [order, details] }
    }
  }
}
