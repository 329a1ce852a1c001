import type { ReactElement } from 'react'
import { STOCK_VIEWS, type StockRow, type StockView } from '#client/shared/menu'
import type { Currency } from '#client/shared/money'
import { paths, withQuery } from '#client/shared/paths'
import { may } from '#client/shared/staff'
import type { Store } from '#client/shared/store'
import { EmptyState } from '#client/ui/empty-state'
import { usePage } from '../../context.js'
import { money, typedAmount, when } from '../../format.js'
import { ConsoleLayout } from '../../layouts/console.js'
import { partial } from '../../ui/partial.js'
import { SearchForm } from '../../ui/search-form.js'
import { StoreHeader } from './store-header.js'

interface Props {
  store: Store
  currency: Currency
  query: string
  show: StockView
  rows: StockRow[]
  hasMore: boolean
}

export function AvailabilityPage(props: Props): ReactElement {
  const words = usePage().t.availability
  const { store, query, show, rows, hasMore } = props
  const href = paths.availability(store.storeNumber)
  return (
    <ConsoleLayout title={words.title}>
      <StoreHeader store={store} current={href} />
      <SearchForm action={href} name="q" label={words.search} value={query} updates="stock" />
      <div id="stock" className="stack">
        <nav className="pills" aria-label={words.title}>
          {STOCK_VIEWS.map((view) => (
            <a key={view} href={withQuery(href, { show: view })} aria-current={view === show ? 'page' : undefined}>
              {words.views[view]}
            </a>
          ))}
        </nav>
        {rows.length === 0 ? (
          <EmptyState title={show === 'sold_out' && !query ? words.allInStock : words.none} />
        ) : (
          <ul className="card stock">
            {rows.map((row) => (
              <Row key={row.sku} row={row} {...props} />
            ))}
          </ul>
        )}
        {hasMore && <p className="fine-print">{words.more}</p>}
      </div>
    </ConsoleLayout>
  )
}

function Row({ row, store, currency, query, show }: Props & { row: StockRow }): ReactElement {
  const page = usePage()
  const words = page.t.availability
  const action = paths.availability(store.storeNumber)
  const name = `${row.name} ${row.detail}`.trim()
  const form = { method: 'post', action, 'hx-post': action, ...partial('stock') }
  const about = (
    <>
      <input type="hidden" name="sku" value={row.sku} />
      <input type="hidden" name="q" value={query} />
      <input type="hidden" name="show" value={show} />
    </>
  )
  return (
    <li id={`stock-${row.sku}`}>
      <p>
        <strong>{row.name}</strong>
        <small>{[row.detail, row.sku, money(page, row.listCents, currency)].filter(Boolean).join(' · ')}</small>
      </p>
      {page.staff && may(page.staff, 'prices') && (
        <form className="stock__price" {...form}>
          {about}
          <input
            type="text"
            name="price"
            inputMode="decimal"
            aria-label={words.priceOf(name)}
            placeholder={typedAmount(page, row.listCents)}
            defaultValue={row.storeCents === null ? '' : typedAmount(page, row.storeCents)}
          />
          <button type="submit" className="link">
            {page.t.board.save}
          </button>
        </form>
      )}
      <form {...form}>
        {about}
        <fieldset className="segments" aria-label={words.stockOf(name)}>
          {Object.entries(words.states).map(([state, label]) => (
            <button
              key={state}
              type="submit"
              name="availability"
              value={state}
              aria-pressed={row.availability === state}
            >
              {label}
            </button>
          ))}
        </fieldset>
      </form>
      {row.availability === 'sold_out' && (
        <form className="stock__until" {...form}>
          {about}
          <input type="hidden" name="availability" value="sold_out" />
          <span>
            {row.soldOutUntil ? words.until(when(page, 'dateTime', row.soldOutUntil, store.timeZone)) : words.noEnd}
          </span>
          {Object.entries(words.lasts).map(([lasts, label]) => (
            <button key={lasts} type="submit" className="chip" name="lasts" value={lasts}>
              {label}
            </button>
          ))}
          {row.hasOtherSizes &&
            Object.entries(words.everySize).map(([state, label]) => (
              <button key={state} type="submit" className="link" name="everySize" value={state}>
                {label}
              </button>
            ))}
        </form>
      )}
    </li>
  )
}
