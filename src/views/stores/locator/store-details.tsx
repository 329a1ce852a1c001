import type { ReactElement } from 'react'
import type { Located } from '#model/locator'
import { paths } from '#model/paths'
import { type DayHours, PICKUP_CODES, storePath } from '#model/store'
import { usePage } from '#views/context'
import { BackLink } from '#views/ui/back-link'
import { ButtonLink } from '#views/ui/button'
import { Icon } from '#views/ui/icon'
import { buildHref, type Locator } from './locator-state.js'
import { PickupWays } from './pickup-ways.js'
import { FavoriteButton, OrderHere } from './store-buttons.js'
import { StoreStatus } from './store-card.js'
import { addressLines, buildSchedule, listAmenities } from './store-words.js'
import { StructuredData } from './structured-data.js'

interface Props {
  locator: Locator
  located: Located
  week: DayHours[]
}

export function StoreDetails({ locator, located, week }: Props): ReactElement {
  const page = usePage()
  const words = page.t.stores
  const { store } = located
  const amenities = listAmenities(locator.settings.features, located).filter(
    ({ code }) => !Object.values(PICKUP_CODES).includes(code),
  )
  const directions = `https://www.openstreetmap.org/directions?route=%3B${store.latitude}%2C${store.longitude}`

  return (
    <article id="store-details" className="store-details stack">
      <link rel="canonical" href={page.publicUrl + storePath(store)} />
      <StructuredData store={store} week={week} amenities={amenities} />
      <BackLink href={buildHref(locator)} label={words.details.back} />
      <header>
        <div className="spread">
          <h1 tabIndex={-1}>{store.name}</h1>
          <FavoriteButton located={located} />
        </div>
        <StoreStatus locator={locator} located={located} />
      </header>
      <address>
        {addressLines(page, store).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </address>
      <div className="actions">
        <OrderHere located={located} className="button" />
        <ButtonLink href={directions} rel="noreferrer" label={words.details.directions} look="quiet" />
        {store.phone && (
          <ButtonLink
            href={paths.call(store.phone)}
            aria-label={words.details.callNumber(store.phone)}
            label={words.details.call}
            look="quiet"
          />
        )}
      </div>
      {week.length > 0 && (
        <section>
          <h2>{words.details.hours}</h2>
          <dl className="hours">
            {buildSchedule(page, week).map(({ dayFormatted, hoursFormatted, holidayFormatted }) => (
              <div key={dayFormatted}>
                <dt>
                  {dayFormatted} {holidayFormatted && <span className="tag tag--warning">{holidayFormatted}</span>}
                </dt>
                <dd>{hoursFormatted}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      <section>
        <h2>{words.details.pickup}</h2>
        <PickupWays store={store} className="store-facts" />
      </section>
      {amenities.length > 0 && (
        <section>
          <h2>{words.details.amenities}</h2>
          <ul className="store-facts">
            {amenities.map(({ code, name }) => (
              <li key={code}>
                <Icon name="check" />
                {page.say(name)}
              </li>
            ))}
          </ul>
        </section>
      )}
    </article>
  )
}
