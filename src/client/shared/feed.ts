import type { MemberOffer } from './offers.js'

/** `carousel` cards are the slides of the guests' benefits carousel. */
export const AUDIENCES = ['everyone', 'members', 'guests', 'carousel'] as const

export const TASKS = ['MOP', 'Purchase', 'SvcReload'] as const
export type TaskName = (typeof TASKS)[number]

interface Action {
  text: string
  link: string
}

/** What an operator publishes. */
export interface FeedCard {
  id: string
  audience: (typeof AUDIENCES)[number]
  title: string
  body: string
  /** May be empty, as may `legal`. */
  imageUrl: string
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
  | { type: 'rewardsCoupon'; code: string; title: string; text: string }
  | ({ type: 'rewardsEvent' } & MemberOffer)
  | { type: 'rewardPointsExpiration'; stars: number; balance: number; endsAt: number }
  | { type: 'onboarding'; tasks: Task[] }
)

export interface Stream {
  items: StreamItem[]
  /** One of its sources couldn't be read. */
  isPartial: boolean
}
