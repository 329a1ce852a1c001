import { purchases } from '#modules/payments/purchases/tables'
import { orders } from '#modules/sales/orders/tables'

export const MEGABYTE = 2 ** 20

export const LONG_TEXT = {
  headers: { 'content-type': 'application/json' },
  payload: JSON.stringify({ variables: 'a'.repeat(1_000_000) }),
}

/** A multipart form of text fields with the given sizes, and perhaps a file. */
export function multipartOf(fieldBytes, fileBytes) {
  const part = (name, bytes) => `--edge\r\nContent-Disposition: form-data; ${name}\r\n\r\n${'a'.repeat(bytes)}\r\n`
  const parts = fieldBytes.map((bytes, index) => part(`name="field${index}"`, bytes))
  if (fileBytes) parts.push(part('name="file"; filename="file"', fileBytes))
  return { headers: { 'content-type': 'multipart/form-data; boundary=edge' }, payload: `${parts.join('')}--edge--\r\n` }
}

export function cartOfEmptyItems(count) {
  const variables = { order: { storeNumber: '101', cart: { items: Array(count).fill({}) } } }
  return { headers: { 'content-type': 'application/json' }, payload: JSON.stringify({ variables }) }
}

/** Copies of an order that are good only for listing, seven to each second before it. */
export async function copyOrder({ db }, count) {
  const [[order], [purchase]] = await Promise.all([orders, purchases].map((table) => db.read.select().from(table)))
  for (let from = 0; from < count; from += 500) {
    const ids = Array.from({ length: Math.min(500, count - from) }, (_, index) => from + index)
    await db.tx(async (tx) => {
      await tx.insert(purchases).values(ids.map((n) => ({ ...purchase, id: `pur_${n}`, dedupeKey: `copy ${n}` })))
      await tx.insert(orders).values(
        ids.map((n) => ({
          ...order,
          ...{ id: `ord_${n}`, purchaseId: `pur_${n}`, tokenHash: `copy ${n}`, status: 'picked_up' },
          placedAt: order.placedAt - 1000 * (1 + Math.floor(n / 7)),
        })),
      )
    })
  }
}
