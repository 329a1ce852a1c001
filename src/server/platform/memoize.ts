import { LRUCache } from 'lru-cache'

/** Remembers a pure function's answers, up to `max` of those most recently asked for. */
export function memoize<Args extends (string | number)[], Value>(
  max: number,
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  const cache = new LRUCache<string, { value: Value }>({ max })
  return (...args) => {
    const key = args.join('\0')
    const known = cache.get(key) ?? { value: compute(...args) }
    cache.set(key, known)
    return known.value
  }
}
