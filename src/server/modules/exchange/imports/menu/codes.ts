import { slugOf } from '#platform/text'
import type { MenuValues } from './fields.js'

const ICED = ['ice', 'cold']

/** Undefined where the row names no form. */
export function formCodeOf({ form_code, form }: MenuValues): string | undefined {
  const slug = slugOf(form ?? '')
  return form_code ?? (ICED.includes(slug) ? 'iced' : slug || undefined)
}

export function sizeCodeOf(name: string): string {
  return slugOf(name) || 'one-size'
}

/** "12 oz" and "12OZ" are one size, but "1.5 l" and "15 l" are two. */
export function sizeKeyOf(name: string): string {
  return name.toLowerCase().replace(/\s|\.$/g, '')
}

/** Readable on a ticket, and the same wherever the same file is imported. */
export function newSku(parts: string[], taken: Set<string>): string {
  const base = slugOf(parts.join(' ')).toUpperCase().slice(0, 90) || 'ITEM'
  let sku = base
  for (let count = 2; taken.has(sku); count += 1) sku = `${base}-${count}`
  taken.add(sku)
  return sku
}
