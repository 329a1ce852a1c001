import { createHash } from 'node:crypto'

/** The same seed gives the same stream of choices. Which request meets which is still up to the scheduler. */
export function seededRandom(seed) {
  let draws = 0
  const fraction = () => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32
  const between = (min, max) => min + Math.floor(fraction() * (max - min + 1))
  return { between, chance: (odds) => fraction() < odds, pick: (items) => items[between(0, items.length - 1)] }
}
