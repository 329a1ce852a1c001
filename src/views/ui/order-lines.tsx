import type { ReactElement } from 'react'
import type { PricedLine } from '#model/menu'
import type { Currency } from '#model/money'
import { pictureSources } from '#model/photo'
import { usePage } from '#views/context'
import { describeLine, lineTitle, money } from '#views/format'

/** Lines that can no longer be changed. */
export function OrderLines({ lines, currency }: { lines: PricedLine[]; currency: Currency }): ReactElement {
  const page = usePage()
  return (
    <ul className="lines lines--compact">
      {lines.map((line, position) => (
        <li key={position} className="line">
          <img className="picture" {...pictureSources(line.imageUrl, '56px')} alt="" width={56} height={56} />
          <div className="line__text">
            <h3>{lineTitle(page, line)}</h3>
            <p>{describeLine(page, line).join(' · ')}</p>
          </div>
          <p className="line__price">{money(page, line.unitCents * line.quantity, currency)}</p>
        </li>
      ))}
    </ul>
  )
}
