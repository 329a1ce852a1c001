/** A form as it is typed: all text, nested as its fields are named (`forms.0.sizes.1.price`). */
export type Draft = string | Draft[] | { [name: string]: Draft }

export function draftAt(draft: Draft | undefined, path: string): Draft | undefined {
  const step = (outer: Draft | undefined, name: string): Draft | undefined =>
    typeof outer === 'object' && Object.hasOwn(outer, name) ? (outer as Record<string, Draft>)[name] : undefined
  return path.split('.').reduce(step, draft)
}

export function textAt(draft: Draft | undefined, path: string): string {
  const found = draftAt(draft, path)
  return typeof found === 'string' ? found : ''
}

export function rowsAt(draft: Draft | undefined, path: string): Draft[] {
  const found = draftAt(draft, path)
  return Array.isArray(found) ? found : []
}

/** The ticked boxes of one name. A browser sends a single one as plain text. */
export function ticksAt(draft: Draft | undefined, path: string): string[] {
  return [draftAt(draft, path)].flat().filter((tick) => typeof tick === 'string')
}

export const toCheckboxValue = (isOn: boolean): string => (isOn ? 'on' : '')
export const priceText = (cents: number): string => (cents / 100).toFixed(2)
