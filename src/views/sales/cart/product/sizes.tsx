import type { ReactElement } from 'react'
import type { Customizer } from '#model/menu'
import type { Currency } from '#model/money'
import { usePage } from '#views/context'
import { money } from '#views/format'

export function Sizes({
  customizer: { sizes, size },
  currency,
}: {
  customizer: Customizer
  currency: Currency
}): ReactElement {
  const page = usePage()
  if (sizes.length === 1) return <input type="hidden" name="size" value={size.code} />
  return (
    <fieldset>
      <legend>{page.t.product.size}</legend>
      <div className="options options--sizes">
        {sizes.map(({ sku, code, name, priceCents, availability }) => (
          <label key={sku} className="option" data-unavailable={availability === 'available' ? undefined : ''}>
            <input type="radio" id={`size-${sku}`} name="size" value={code} defaultChecked={sku === size.sku} />
            <strong>{name || code}</strong>
            <small>
              {availability === 'available' ? money(page, priceCents, currency) : page.t.menu.tags[availability]}
            </small>
          </label>
        ))}
      </div>
    </fieldset>
  )
}
