import type { ReactElement } from 'react'
import type { Located } from '#model/locator'
import { MEMBER_HOME } from '#model/member'
import { usePage } from '#views/context'
import { formatAddress, openStatusText } from '#views/format'
import { OrderHere } from '#views/stores/locator/store-buttons'
import { distanceText } from '#views/stores/locator/store-words'
import { Button, TextLink } from '#views/ui/button'
import { partial } from '#views/ui/partial'

const ID = 'recommended-stores'

export interface Recommendations {
  stores: Located[]
  position: 'unasked' | 'refused' | 'known'
  /** A position that is less sure than this counts as refused. */
  maxMeters: number
}

export function RecommendedStores({
  stores,
  position,
  maxMeters,
  now,
}: Recommendations & { now: number }): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.feed.stores
  const status = {
    unasked: '',
    refused: t.stores.empty.geolocation.title,
    known: stores.length > 0 ? t.stores.near(t.stores.found(stores.length), t.stores.you) : t.problems.NO_STORES,
  }[position]
  return (
    <section id={ID} className="card stack recommended" {...partial(ID)}>
      <div className="spread">
        <h2>{words.title}</h2>
        <div className="actions">
          <Button
            type="button"
            data-near-me={maxMeters}
            icon="locate"
            label={words.nearMe}
            look="quiet"
            size="small"
            className="needs-script"
          />
          <TextLink href="/menu/store-locator" label={words.all} />
        </div>
      </div>
      <p id={`${ID}-status`} className="fine-print" role="status">
        {status || words.lead}
      </p>
      {stores.length > 0 && (
        <form id="order-here" method="post" action="/menu/store">
          <input type="hidden" name="from" value={MEMBER_HOME} />
          <ul>
            {stores.map((located) => {
              const { store, status, distance, reason } = located
              return (
                <li key={store.storeNumber} className="spread">
                  <div>
                    <strong>{store.name}</strong>{' '}
                    {reason !== 'NEARBY' && <span className="tag">{t.stores.reasons[reason]}</span>}
                    <p className="fine-print">{formatAddress(page, store)}</p>
                    <p className="fine-print">
                      {openStatusText(page, store, status, now)}
                      {distance !== null && ` · ${distanceText(page, distance)}`}
                    </p>
                  </div>
                  <OrderHere located={located} className="button button--small" />
                </li>
              )
            })}
          </ul>
        </form>
      )}
    </section>
  )
}
