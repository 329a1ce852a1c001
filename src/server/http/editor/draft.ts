import { z } from 'zod'
import { type Draft, draftAt } from '#model/draft'

const MAX_FIELDS = 10_000
const MAX_ROWS = 200
const MAX_TICKS = 5000
const FIELD_NAME = /^\w{1,30}(\.\w{1,30}){0,15}$/

const typed = z.string().max(200_000)

export const postedDraft = z
  .record(z.string().regex(FIELD_NAME), z.union([typed, z.array(typed).max(MAX_TICKS), z.instanceof(Buffer)]))
  .refine((fields) => Object.keys(fields).length <= MAX_FIELDS, 'has too many fields')

type Entry = [path: string[], value: Draft]

/** What was typed, nested by its fields' names, and apart from it any files. */
export function unpack(posted: z.output<typeof postedDraft>): { draft: Draft; files: Map<string, Buffer> } {
  const entries: Entry[] = []
  const files = new Map<string, Buffer>()
  for (const [name, value] of Object.entries(posted)) {
    if (Buffer.isBuffer(value)) files.set(name, value)
    else entries.push([name.split('.'), value])
  }
  return { draft: nest(entries), files }
}

function nest(entries: Entry[]): Draft {
  const inside = new Map<string, Entry[]>()
  for (const [[name, ...rest], value] of entries) {
    if (name === undefined) return value
    const siblings = inside.get(name) ?? []
    siblings.push([rest, value])
    inside.set(name, siblings)
  }
  const parts = Object.fromEntries([...inside].map(([name, inner]) => [name, nest(inner)]))
  // An object lists whole-number keys in their order, which closes any gaps.
  return inside.size > 0 && [...inside.keys()].every((name) => /^\d+$/.test(name)) ? Object.values(parts) : parts
}

/** Does what a row's button asks: `add:forms.0.sizes`, or `remove`, `earlier` or `later` with a row's own path. */
export function changeRows(draft: Draft, request: string): void {
  const [verb, path = ''] = request.split(':')
  const names = path.split('.')
  const last = names.pop() ?? ''
  const outer = names.length > 0 ? draftAt(draft, names.join('.')) : draft

  if (verb === 'add' && typeof outer === 'object' && !Array.isArray(outer) && /^[a-z]+$/i.test(last)) {
    const rows = draftAt(outer, last)
    outer[last] = [...(Array.isArray(rows) ? rows : []), {}].slice(0, MAX_ROWS)
  } else if (Array.isArray(outer) && /^\d+$/.test(last)) {
    const index = Number(last)
    if (verb === 'remove') outer.splice(index, 1)
    if (verb === 'earlier') outer.splice(Math.max(0, index - 1), 0, ...outer.splice(index, 1))
    if (verb === 'later') outer.splice(index + 1, 0, ...outer.splice(index, 1))
  }
}
