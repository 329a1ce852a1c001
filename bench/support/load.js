import { sized } from './options.js'

const ROUNDS = sized(3, 1)

export const median = (values) => percentile(values, 0.5)

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]
}

export async function timeOf(work) {
  const startedAt = performance.now()
  await work()
  return performance.now() - startedAt
}

/**
 * Runs `operate` `count` times, from `clients` callers at once. `settle` waits for work that the server put off, and
 * `rest` for what it does on a timer, whose processor time counts although the wait doesn't.
 */
export async function runLoad({ server, operate, settle, rest, count }, clients) {
  const times = []
  let begun = 0
  const before = await server.usage()
  const startedAt = performance.now()
  await Promise.all(
    Array.from({ length: clients }, async () => {
      while (begun++ < count) times.push(await timeOf(operate))
    }),
  )
  await settle?.()
  const seconds = (performance.now() - startedAt) / 1000
  await rest?.()
  const after = await server.usage()
  return { cpuMs: (after.cpuMs - before.cpuMs) / count, perSecond: count / seconds, times }
}

/** After a round to warm up, the contenders take turns, so that a busy spell slows them all. Gives each one's medians. */
export async function compare(contenders, clients) {
  const rounds = new Map(Object.keys(contenders).map((name) => [name, []]))
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      const measured = await runLoad(contender, clients)
      if (round > 0) rounds.get(name).push(measured)
    }
  }
  return Object.fromEntries([...rounds].map(([name, own]) => [name, summaryOf(own)]))
}

function summaryOf(rounds) {
  const times = rounds.flatMap((round) => round.times)
  return {
    cpuMs: median(rounds.map((round) => round.cpuMs)),
    perSecond: median(rounds.map((round) => round.perSecond)),
    p99Ms: percentile(times, 0.99),
  }
}
