import type { Changes, Difference } from '#model/activity'

const MAX_DIFFERENCES = 40
const MAX_CHARACTERS = 160
/** Of a long text, this much is kept from before the first difference. */
const LEAD_CHARACTERS = 30
/** A column of such a name is a secret, even in a snapshot that forgot to say so. */
const SECRET_COLUMN = /^sealed|(Hash|Hashes)$/

/** A value of which the log may say only that it changed. */
export class Secret {
  constructor(readonly value: unknown) {}
}

type Leaves = Map<string, string | Secret>

/** What differs between two states of one thing, value by value. Undefined where nothing does. */
export function compareSnapshots(before: unknown, after: unknown): Changes | undefined {
  const [was, is] = [flatten(before), flatten(after)]
  const differences = [...new Set([...was.keys(), ...is.keys()])].flatMap((field): Difference[] => {
    const [old = '', now = ''] = [was.get(field), is.get(field)]
    if (JSON.stringify(old) === JSON.stringify(now)) return []
    return [old instanceof Secret || now instanceof Secret ? { field } : { field, ...shorten(old, now) }]
  })
  return differences.length > 0
    ? { differences: differences.slice(0, MAX_DIFFERENCES), count: differences.length }
    : undefined
}

function flatten(value: unknown, path: string[] = [], leaves: Leaves = new Map()): Leaves {
  const name = path.at(-1) ?? ''
  const field = path.map(label).join(' › ')
  if (value === null || value === undefined) return leaves
  if (value instanceof Secret) return leaves.set(field, value)
  if (SECRET_COLUMN.test(name)) return leaves.set(field, new Secret(value))
  if (typeof value !== 'object') return leaves.set(field, write(name, value))
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object'))
    return leaves.set(field, value.join(', '))

  const parts = Array.isArray(value) ? value.map(nameItem) : Object.entries(value)
  if (Array.isArray(value) && value.some(identify)) leaves.set(field, parts.map(([key]) => key).join(', '))
  for (const [key, part] of parts) flatten(part, [...path, key], leaves)
  return leaves
}

const identify = (item: { sku?: string; code?: string } | null): string | undefined => item?.sku ?? item?.code

/** By its SKU or code, so that moving one item doesn't seem to change all the others. */
const nameItem = (item: object, index: number): [string, unknown] => [identify(item) ?? String(index + 1), item]

/** "priceCents" is "price", and "onSale" is "on sale". A name that isn't ours, such as a SKU, stays as it is. */
function label(name: string): string {
  if (!/^[a-z]+([A-Z][a-z]+)+$/.test(name)) return name
  return name.replace(/Cents$/, '').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
}

function write(name: string, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value !== 'number') return String(value)
  if (/^cents$|Cents$/.test(name)) return (value / 100).toFixed(2)
  if (name === 'ppm') return `${value / 10_000}%`
  return /(At|Until)$/.test(name)
    ? `${new Date(value).toISOString().slice(0, 16).replace('T', ' ')} UTC`
    : String(value)
}

function shorten(before: string, after: string): { before: string; after: string } {
  let same = 0
  while (same < before.length && before[same] === after[same]) same += 1
  const start = Math.max(before.length, after.length) > MAX_CHARACTERS ? Math.max(0, same - LEAD_CHARACTERS) : 0
  const cut = (text: string): string =>
    `${start > 0 ? '…' : ''}${text.slice(start, start + MAX_CHARACTERS)}${text.length > start + MAX_CHARACTERS ? '…' : ''}`.toWellFormed()
  return { before: cut(before), after: cut(after) }
}
