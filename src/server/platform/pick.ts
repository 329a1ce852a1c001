/** A copy with only these keys, in this order. */
export function pick<From extends object, Key extends keyof From>(from: From, keys: Key[]): NoInfer<Pick<From, Key>> {
  return Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<From, Key>
}
