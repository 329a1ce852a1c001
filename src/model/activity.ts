/** `unknown` until the request has been answered, and for good if the server died first. */
export const OUTCOMES = ['done', 'refused', 'unknown'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** One value that an action changed. Empty is none. A secret has neither value. */
export interface Difference {
  field: string
  before?: string
  after?: string
}

/** The first few differences, and how many there were. */
export interface Changes {
  differences: Difference[]
  count: number
}

export interface StaffAction {
  id: string
  actor: string
  /** A method and a route, such as `POST /admin/orders/:orderId`. */
  action: string
  details: Record<string, string>
  changes: Changes | null
  outcome: Outcome
  ip: string
  at: number
}

export interface TroubledJob {
  id: string
  kind: string
  status: 'waiting' | 'failed'
  attempts: number
  runAt: number
  lastError: string | null
}
