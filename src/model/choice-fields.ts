import type { Choice } from './menu.js'

// How the product form spells its choices.

const QUANTITY = 'add:'
const PICK = 'pick:'
const MAX_UNITS = 999

/** Holds a number. A repeated field adds up, which lets a hidden 0 speak for an unticked default. */
export const quantityField = (sku: string): string => QUANTITY + sku

/** Holds the SKU that a group's radio buttons chose. */
export const pickField = (groupCode: string): string => PICK + groupCode

export function readChoices(fields: Record<string, string | string[]>): Choice[] {
  return Object.entries(fields).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => {
      if (name.startsWith(PICK)) return value ? [{ sku: value, quantity: 1 }] : []
      if (!name.startsWith(QUANTITY)) return []
      return [
        {
          sku: name.slice(QUANTITY.length),
          quantity: Math.min(MAX_UNITS, Math.max(0, Number.parseInt(value, 10) || 0)),
        },
      ]
    }),
  )
}

export function writeChoices(choices: Choice[]): Record<string, string> {
  return Object.fromEntries(choices.map(({ sku, quantity }) => [quantityField(sku), String(quantity)]))
}
