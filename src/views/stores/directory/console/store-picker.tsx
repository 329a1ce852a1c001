import type { ReactElement } from 'react'
import { may } from '#model/staff'
import type { Store } from '#model/store'
import { formatAddress } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import { usePersonalPage } from '#views/personal-page'
import { ButtonLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { Icon } from '#views/ui/icon'
import { SearchForm } from '#views/ui/search-form'

export interface Picking {
  path: string
  name: 'boards' | 'till'
  getHref(storeNumber: string): string
}

export function StorePickerPage({
  path,
  name,
  getHref,
  stores,
  hasMore,
  query,
}: Picking & {
  stores: Store[]
  hasMore: boolean
  query: string
}): ReactElement {
  const page = usePersonalPage()
  const { t, staff } = page
  const words = t.console.boards
  return (
    <ConsolePage title={t.console.nav[name]}>
      <SearchForm action={path} name="q" label={words.search} value={query} updates="stores" />
      <div id="stores" className="stack">
        {stores.length === 0 && (
          <EmptyState {...(query ? t.console.lists.noMatch : words.none)}>
            {!query && staff && may(staff, 'settings') && (
              <ButtonLink href="/admin/stores/new" label={t.storeConsole.add} />
            )}
          </EmptyState>
        )}
        <ul className="card-grid card-grid--wide">
          {stores.map((store) => (
            <li key={store.storeNumber}>
              <a className="card place plain" href={getHref(store.storeNumber)}>
                <Icon name="store" />
                <div>
                  <h2>{store.name}</h2>
                  <p>{`${words.number(store.storeNumber)} · ${formatAddress(page, store)}`}</p>
                </div>
                <Icon name="forward" />
              </a>
            </li>
          ))}
        </ul>
        {hasMore && <p className="fine-print">{t.stores.foundMore(stores.length)}</p>}
      </div>
    </ConsolePage>
  )
}
