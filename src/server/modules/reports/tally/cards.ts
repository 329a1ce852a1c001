import { cardLiability, cardsByStore } from '../tables.js'
import type { Booked } from './booked.js'
import type { Sheet } from './sheet.js'

export const CARD = 'card:'

/** Money that is held for an order under way is still owed to the card's holder. */
export function countCardMoney(sheet: Sheet, { place, credited }: Booked): void {
  const change = credited(CARD) + credited('held')
  if (change === 0) return

  const imported = -credited('imported')
  const adjusted = -credited('goodwill')
  const isSale = ['sales', 'tax:', 'tips'].some((account) => credited(account) !== 0)
  const flow = isSale ? { redeemed: -change } : { loaded: change - imported - adjusted }

  // The balance at the end of a day must be that of one moment, so every movement goes by the chain's day.
  sheet.add(cardLiability, { ...place, storeNumber: null }, { ...flow, imported, adjusted })
  sheet.add(cardsByStore, { ...place, item: place.storeNumber ?? '' }, isSale ? flow : { loaded: change })
}
