import type { MemberOffer } from './offers.js'
import type { RewardTier } from './stars.js'

/** `carousel` cards are the slides of the guests' benefits carousel. */
export const AUDIENCES = ['everyone', 'members', 'guests', 'carousel'] as const

/** What lies behind a card's words: nothing, a pale shade of the brand's colour, or a dark one. */
export const FILLS = ['none', 'tint', 'brand'] as const

export const TASKS = ['MOP', 'Purchase', 'SvcReload'] as const
export type TaskName = (typeof TASKS)[number]

interface Action {
  text: string
  link: string
  /** Read out after `text`, where that doesn't say where it leads. */
  altText?: string
  /** For a native app to open in place of `link`. */
  deepLink?: string
}

/** What an operator publishes. */
export interface FeedCard {
  id: string
  audience: (typeof AUDIENCES)[number]
  title: string
  body: string
  /** May be empty, as may `imageLink` and `legal`. */
  imageUrl: string
  imageLink: string
  /** `imageLink` leads to a video. */
  isVideo: boolean
  fill: (typeof FILLS)[number]
  actions: Action[]
  legal: string
  /** Higher comes first. */
  rank: number
  startsAt: number | null
  endsAt: number | null
}

export interface Task {
  name: TaskName
  completedAt: number | null
  /** The member has seen that it is done, or it was done too long ago to mention. */
  isSeen: boolean
}

/** The types are those of the `enabledStreamItemTypes` setting. */
export type StreamItem = { id: string; rank: number; startsAt: number | null; endsAt: number | null } & (
  | { type: 'information'; card: FeedCard }
  | { type: 'rewardsCoupon'; code: string; title: string; text: string; startsOn: string | null; endsOn: string | null }
  | ({ type: 'rewardsEvent' } & MemberOffer)
  | { type: 'rewardPointsExpiration'; stars: number; balance: number; endsAt: number }
  // The member's dearest reward, which the next Stars to expire will put out of reach.
  | { type: 'tierExpiration'; tier: RewardTier; endsAt: number }
  | { type: 'onboarding'; tasks: Task[]; initialBalanceCents: number | null }
)

export interface Stream {
  items: StreamItem[]
  /** One of its sources couldn't be read. */
  isPartial: boolean
}
