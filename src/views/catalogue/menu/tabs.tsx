import type { ReactElement } from 'react'
import type { ProductTile } from '#model/menu'
import { usePage } from '#views/context'
import type { Messages } from '#views/messages/index'
import { ButtonLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { MenuFrame } from './frame.js'
import type { Counter } from './store-bar.js'
import { Tiles } from './tiles.js'

export function BrowseLink(): ReactElement {
  const { t } = usePage()
  return <ButtonLink href="/menu" label={t.menu.browse} />
}

export function FeaturedPage({ counter, tiles }: { counter: Counter; tiles: ProductTile[] }): ReactElement {
  const { t } = usePage()
  return (
    <MenuFrame title={t.menu.tabs.featured} tab="featured" counter={counter}>
      <h1>{t.menu.tabs.featured}</h1>
      {tiles.length > 0 ? (
        <Tiles tiles={tiles} currency={counter.currency} />
      ) : (
        <EmptyState title={t.menu.noFeatured} />
      )}
    </MenuFrame>
  )
}

export function SearchPage({
  counter,
  query,
  tiles,
}: {
  counter: Counter
  query: string
  tiles: ProductTile[]
}): ReactElement {
  const { t } = usePage()
  const found = tiles.length > 0 ? t.menu.resultsFor(tiles.length, query) : t.menu.noResults(query)
  const outcome = query ? found : t.menu.suggestions
  return (
    <MenuFrame title={t.menu.search} counter={counter} query={query} outcome={outcome}>
      {query && tiles.length === 0 ? (
        <EmptyState heading="h1" title={outcome} text={t.menu.noResultsHint}>
          <BrowseLink />
        </EmptyState>
      ) : (
        <>
          <h1 className="subheading">{outcome}</h1>
          <Tiles tiles={tiles} currency={counter.currency} />
        </>
      )}
    </MenuFrame>
  )
}

export function MenuStatusPage({
  counter,
  status,
}: {
  counter: Counter
  status: keyof Messages['menu']['status']
}): ReactElement {
  const { t } = usePage()
  return (
    <MenuFrame title={t.menu.title} counter={counter}>
      <EmptyState heading="h1" {...t.menu.status[status]}>
        {status !== 'noMenus' && <BrowseLink />}
      </EmptyState>
    </MenuFrame>
  )
}
