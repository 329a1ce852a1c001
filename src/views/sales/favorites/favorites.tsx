import type { ReactElement } from 'react'
import type { Art } from '#model/art'
import type { Repeat } from '#model/favorites'
import { withQuery } from '#model/paths'
import { MenuFrame } from '#views/catalogue/menu/frame'
import type { Counter } from '#views/catalogue/menu/store-bar'
import { BrowseLink } from '#views/catalogue/menu/tabs'
import { usePersonalPage } from '#views/personal-page'
import { ButtonLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { RepeatLine } from './repeat-line.js'

const LATTE: Art = { shape: 'cup', tone: 'latte', top: 'foam' }

export function FavoritesPage({ counter, favorites }: { counter: Counter; favorites: Repeat[] }): ReactElement {
  const { t, member, url } = usePersonalPage()
  const title = t.menu.tabs.favorites
  return (
    <MenuFrame title={title} tab="favorites" counter={counter}>
      <h1 className="visually-hidden">{title}</h1>
      {favorites.length > 0 ? (
        <ul className="repeats">
          {favorites.map((favorite) => (
            <li key={favorite.favoriteId} className="card">
              <RepeatLine repeat={favorite} currency={counter.currency} heading="h2" />
            </li>
          ))}
        </ul>
      ) : member ? (
        <EmptyState {...t.favorites.none} art={LATTE}>
          <BrowseLink />
        </EmptyState>
      ) : (
        <EmptyState title={t.menu.noFavorites} text={t.menu.noFavoritesHint} art={LATTE}>
          <ButtonLink href={withQuery('/account/signin', { returnUrl: url })} label={t.favorites.signIn} />
        </EmptyState>
      )}
    </MenuFrame>
  )
}
