import type { ReactElement } from 'react'
import { type Located, REASONS } from '#model/locator'
import { usePage } from '#views/context'
import { buildHref, ELSEWHERE, findSelected, isInMenu, type Locator } from './locator-state.js'
import { NoResults } from './no-results.js'
import { StoreCard } from './store-card.js'

export function Results({ locator }: { locator: Locator }): ReactElement {
  const words = usePage().t.stores
  const { results, hasMore, placeName, otherPlaces = [] } = locator.findings
  const near = locator.isNearMe ? words.you : placeName
  const count = hasMore ? words.atLeast(results.length) : words.found(results.length)
  const selected = findSelected(locator)
  const isGrouped = !isInMenu(locator) && results.some(({ reason }) => reason !== 'NEARBY')

  const cards = (group: Located[]): ReactElement => (
    <ul className="store-cards">
      {group.map((located) => (
        <StoreCard
          key={located.store.storeNumber}
          locator={locator}
          located={located}
          isSelected={located === selected}
        />
      ))}
    </ul>
  )
  return (
    <>
      <div id="locator-status" role="status">
        {results.length === 0 ? (
          <NoResults locator={locator} />
        ) : (
          <p className="fine-print">{near ? words.near(count, near) : count}</p>
        )}
      </div>
      {otherPlaces.length > 0 && (
        <p className="other-places fine-print">
          {words.otherPlaces}
          {otherPlaces.map((place) => (
            <a key={place} className="chip plain" href={buildHref(locator, { ...ELSEWHERE, place })}>
              {place}
            </a>
          ))}
        </p>
      )}
      {isGrouped
        ? REASONS.map((reason) => {
            const group = results.filter((located) => located.reason === reason)
            return (
              group.length > 0 && (
                <section key={reason} className="stack" aria-label={words.reasons[reason]}>
                  <p className="eyebrow">{words.reasons[reason]}</p>
                  {cards(group)}
                </section>
              )
            )
          })
        : results.length > 0 && cards(results)}
    </>
  )
}
