import type { ReactElement } from 'react'
import { may } from '#client/shared/staff'
import type { Store } from '#client/shared/store'
import { EmptyState } from '#client/ui/empty-state'
import { Icon } from '#client/ui/icon'
import { usePage } from '../../context.js'
import { addressOf } from '../../format.js'
import { ConsoleLayout } from '../../layouts/console.js'
import { SearchForm } from '../../ui/search-form.js'
import { PageHeader } from '../ui/page-header.js'

export interface Picking {
  path: string
  name: 'boards' | 'till'
  hrefOf(storeNumber: string): string
}

export function StorePickerPage({
  path,
  name,
  hrefOf,
  stores,
  hasMore,
  query,
}: Picking & {
  stores: Store[]
  hasMore: boolean
  query: string
}): ReactElement {
  const page = usePage()
  const { t, staff } = page
  const words = t.console.boards
  return (
    <ConsoleLayout title={t.console.nav[name]}>
      <PageHeader title={t.console.nav[name]} />
      <SearchForm action={path} name="q" label={words.search} value={query} updates="stores" />
      <div id="stores" className="stack">
        {stores.length === 0 && (
          <EmptyState {...(query ? t.console.lists.noMatch : words.none)}>
            {!query && staff && may(staff, 'settings') && (
              <a className="button" href="/admin/stores/new">
                {t.storeConsole.add}
              </a>
            )}
          </EmptyState>
        )}
        <ul className="card-grid card-grid--wide">
          {stores.map((store) => (
            <li key={store.storeNumber}>
              <a className="card place plain" href={hrefOf(store.storeNumber)}>
                <Icon name="store" />
                <div>
                  <h2>{store.name}</h2>
                  <p>{`${words.number(store.storeNumber)} · ${addressOf(page, store)}`}</p>
                </div>
                <Icon name="forward" />
              </a>
            </li>
          ))}
        </ul>
        {hasMore && <p className="fine-print">{t.stores.foundMore(stores.length)}</p>}
      </div>
    </ConsoleLayout>
  )
}
