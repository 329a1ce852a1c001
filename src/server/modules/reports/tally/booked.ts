import type { Channel } from '#model/order'

/** A posting of the ledger, with its entries. */
export interface Booked {
  id: string
  kind: string
  subjectId: string
  place: { storeNumber: string | null; currency: string; at: number; channel?: Channel }
  entries: { account: string; amountCents: number }[]
  /** What it credits to the accounts whose names begin so, less what it debits. */
  credited(prefix: string): number
}
