/** A posting of the ledger, with its entries. */
export interface Booked {
  id: string
  kind: string
  subjectId: string
  place: { storeNumber: string | null; currency: string; at: number }
  entries: { account: string; amountCents: number }[]
  /** What it credits to the accounts whose names begin so, less what it debits. */
  credited(prefix: string): number
}
