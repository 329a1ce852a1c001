import type { ReactElement } from 'react'
import type { ReviewedLine } from '#model/cart'
import type { ProductTile } from '#model/menu'
import type { Currency } from '#model/money'
import { paths, withQuery } from '#model/paths'
import { Tiles } from '#views/catalogue/menu/tiles'
import { usePage } from '#views/context'
import { CheckoutLayout } from '#views/layouts/focused'
import { EmptyState } from '#views/ui/empty-state'
import { SearchForm } from '#views/ui/search-form'

interface Props {
  line: ReviewedLine
  query: string
  tiles: ProductTile[]
  currency: Currency
}

export function ReplacementPage({ line: { key, name, quantity }, query, tiles, currency }: Props): ReactElement {
  const { t, say } = usePage()
  const replacing = tiles.map((tile) => ({ ...tile, href: withQuery(tile.href, { editing: key, quantity }) }))
  return (
    <CheckoutLayout
      title={t.cart.replace(t.order.quantity(quantity, say(name)))}
      back={{ href: '/menu/cart', label: t.checkout.back }}
    >
      <SearchForm action={paths.replacement(key)} name="q" label={t.menu.search} value={query} updates="replacements" />
      <div id="replacements">
        {tiles.length > 0 ? (
          <Tiles tiles={replacing} currency={currency} />
        ) : (
          <EmptyState title={query ? t.menu.noResults(query) : t.cart.noReplacement} />
        )}
      </div>
    </CheckoutLayout>
  )
}
