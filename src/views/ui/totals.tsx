import type { ReactElement } from 'react'
import type { TotalsRow } from '#model/cart-state'

/** The last row is the total. */
export function Totals({ rows }: { rows: TotalsRow[] }): ReactElement {
  return (
    <dl className="totals">
      {rows.map(({ label, amount }, position) => (
        <div key={position}>
          <dt>{label}</dt>
          <dd>{amount}</dd>
        </div>
      ))}
    </dl>
  )
}
