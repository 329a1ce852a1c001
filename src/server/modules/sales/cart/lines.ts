import type { Line } from '#model/menu'
import { sha256 } from '#platform/ids'
import type { CartLine } from './tables.js'

export function buildLineKey({ sku, choices }: Pick<Line, 'sku' | 'choices'>): string {
  return sha256(JSON.stringify([sku, choices.map((choice) => [choice.sku, choice.quantity])])).slice(0, 12)
}

/** Merges with the same drink if it is there, else goes in at `index`. */
export function withLine(lines: CartLine[], added: CartLine, index = lines.length): CartLine[] {
  const isThere = lines.some((line) => line.key === added.key)
  return isThere ? withQuantityChanged(lines, added.key, added.quantity) : lines.toSpliced(index, 0, added)
}

/** A line that reaches 0 goes. */
export function withQuantityChanged(lines: CartLine[], key: string, delta: number): CartLine[] {
  return lines
    .map((line) => (line.key === key ? { ...line, quantity: line.quantity + delta } : line))
    .filter((line) => line.quantity > 0)
}
