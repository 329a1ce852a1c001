import { sum } from '#model/money'

/** One posting's changes to cards. Money that leaves a card is positive. */
export interface Movement {
  kind: string
  /** The order, load, gift or transfer that it belongs to. */
  subjectId: string
  entries: { cardId: string; amountCents: number }[]
}

/** Cents by their source: the load, gift or adjustment that first put them on a card. */
export type Sources = Map<string, number>

export interface Trace {
  onCards: Map<string, Sources>
  /** What has left the cards and not come back, by the subject that took it. */
  spentOn: Map<string, Sources>
}

/** These only give back what their subject took. */
const RETURNS = ['release', 'refund', 'tip', 'till_void', 'chargeback_return']

const sumSources = (sources: Sources | undefined): number => sum([...(sources?.values() ?? [])])

/**
 * Replays some cards' movements, oldest first, to tell where each source's money is now. A card spends its gifts
 * first and then its oldest money, so taking a gift back never takes what the card's holder put there. The order
 * doesn't depend on which source is asked about, so no spending is ever counted against two of them.
 */
export function traceMoney(movements: Movement[]): Trace {
  const trace: Trace = { onCards: new Map(), spentOn: new Map() }
  const ranks = new Map<string, number>()
  const inSpendingOrder = (sources: Sources): string[] =>
    [...sources.keys()].sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0))

  function apply({ kind, subjectId, entries }: Movement): void {
    const subject = sourcesAt(trace.spentOn, subjectId)
    for (const { cardId, amountCents } of entries.toSorted((a, b) => b.amountCents - a.amountCents)) {
      const card = sourcesAt(trace.onCards, cardId)
      // Voiding a load or a gift takes that very money.
      if (amountCents > 0) move(card, subject, amountCents, [subjectId, ...inSpendingOrder(card)])
      const newCents = amountCents < 0 ? move(subject, card, -amountCents, inSpendingOrder(subject).reverse()) : 0
      if (newCents === 0) continue
      add(card, subjectId, newCents)
      ranks.set(subjectId, ranks.size - (kind === 'gift' ? movements.length : 0))
    }
  }

  const isPossible = ({ kind, subjectId, entries }: Movement): boolean =>
    entries.every(({ cardId, amountCents }) =>
      amountCents > 0
        ? amountCents <= sumSources(trace.onCards.get(cardId))
        : !RETURNS.includes(kind) || -amountCents <= sumSources(trace.spentOn.get(subjectId)),
    )

  // Postings can share a millisecond, and clocks differ. One that can't have happened yet waits for what it needs.
  const waiting: Movement[] = []
  for (const movement of movements) {
    waiting.push(movement)
    for (let next = waiting.findIndex(isPossible); next >= 0; next = waiting.findIndex(isPossible))
      waiting.splice(next, 1).forEach(apply)
  }
  waiting.forEach(apply)
  return trace
}

function sourcesAt(places: Map<string, Sources>, id: string): Sources {
  const sources = places.get(id) ?? new Map()
  places.set(id, sources)
  return sources
}

function add(sources: Sources, source: string, cents: number): void {
  const total = (sources.get(source) ?? 0) + cents
  if (total === 0) sources.delete(source)
  else sources.set(source, total)
}

/** Takes from the sources in the order given, and returns the cents that they didn't have. */
function move(from: Sources, to: Sources, cents: number, order: string[]): number {
  let leftCents = cents
  for (const source of order) {
    const moved = Math.min(leftCents, from.get(source) ?? 0)
    add(from, source, -moved)
    add(to, source, moved)
    leftCents -= moved
  }
  return leftCents
}
