import type { ReactElement } from 'react'
import type { TotalsRow } from '#model/cart-state'
import { Definitions } from './definitions.js'

/** The last row is the total. */
export function Totals({ rows }: { rows: TotalsRow[] }): ReactElement {
  return <Definitions className="totals" rows={rows.map(({ label, amount }) => ({ label, value: amount }))} />
}
