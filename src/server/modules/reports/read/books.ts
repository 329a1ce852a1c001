import { addDays, type Values } from '#model/reports'
import { cardLiability, cardsByStore, processorByProvider } from '../tables.js'
import { type ReadReport, ranked, readSums, sumAmounts, tabulate, withStoreNames } from './read-sums.js'

const changeIn = ({ loaded = 0, redeemed = 0, imported = 0, adjusted = 0 }: Values): number =>
  loaded - redeemed + imported + adjusted

/** What the chain owes at the end of each day: every movement since the first. */
export const liability: ReadReport = async (deps, query) => {
  const before = await readSums(deps, cardLiability, 'item', { ...query, from: '', to: addDays(query.from, -1) })
  const { rows, totals } = await tabulate(deps, cardLiability, query, { by: 'day' })
  let owed = changeIn(sumAmounts(cardLiability, before))
  for (const { values } of rows) {
    owed += changeIn(values)
    values.liability = owed
  }
  return { rows, totals: { ...totals, liability: owed } }
}

/** Stores settle through a pool: each pays in the card money that it took, and draws what cards paid for there. */
export const settlement: ReadReport = async (deps, query) => {
  const report = await tabulate(deps, cardsByStore, query, {
    by: 'item',
    derive: ({ loaded, redeemed }) => ({ owed: redeemed - loaded }),
  })
  return withStoreNames(deps, ranked(report, 'owed'))
}

export const processor: ReadReport = (deps, query) =>
  tabulate(
    deps,
    processorByProvider,
    { ...query, item: query.provider },
    {
      by: 'day',
      derive: ({ charged, returned, disputed, booked }) => ({
        confirmed: charged - returned - disputed,
        difference: charged - returned - disputed - booked,
      }),
    },
  )
