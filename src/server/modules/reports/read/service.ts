import { FUNNEL_STEPS } from '#model/reports'
import { funnelByStep, makeTimes } from '../tables.js'
import { type ReadReport, ratio, readSums, tabulate } from './read-sums.js'

export const againstPromises: ReadReport = (deps, query) =>
  tabulate(
    deps,
    makeTimes,
    { ...query, currency: '' },
    {
      by: 'day',
      derive: ({ made, late, timed, waitedSeconds, promisedSeconds }) => ({
        onTime: ratio(made - late, made),
        waited: ratio(waitedSeconds / 60, timed),
        promised: ratio(promisedSeconds / 60, timed),
      }),
    },
  )

export const funnel: ReadReport = async (deps, query) => {
  const sums = await readSums(deps, funnelByStep, 'item', { ...query, currency: '' })
  const counts = FUNNEL_STEPS.map((step) => sums.get(step)?.visits ?? 0)
  const [first = 0] = counts
  const last = counts.at(-1) ?? 0
  return {
    rows: FUNNEL_STEPS.map((key, index) => {
      const visits = counts[index] ?? 0
      const ofFirst = visits > 0 ? ratio(visits, first) : undefined
      return { key, values: { visits, ofPrevious: ratio(visits, counts[index - 1] ?? 0), ofFirst } }
    }),
    totals: { visits: first, orders: last, ofFirst: ratio(last, first) },
  }
}
