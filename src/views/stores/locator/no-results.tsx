import type { ReactElement } from 'react'
import { formatMapView } from '#model/locator'
import { withQuery } from '#model/paths'
import { explain } from '#views/messages/index'
import { usePersonalPage } from '#views/personal-page'
import { ButtonLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { buildHref, ELSEWHERE, isInMenu, type Locator } from './locator-state.js'

const EXPANDED_ZOOM = 11

/** Why the list is empty, and what to try. The first reason that applies is the one to give. */
export function NoResults({ locator }: { locator: Locator }): ReactElement {
  const { t, member, url } = usePersonalPage()
  const words = t.stores.empty
  const { problem, hint, nearest, query, settings } = locator

  if (problem) {
    const isBadLink = problem.code !== 'PLACE_NOT_FOUND' && problem.code !== 'STORE_NOT_FOUND'
    return (
      <EmptyState
        title={isBadLink ? words.badLink : explain(t, problem)}
        text={isBadLink ? explain(t, problem) : words.searchHint}
      >
        <ButtonLink
          href={buildHref(locator, problem.code === 'UNKNOWN_FEATURE' ? {} : ELSEWHERE)}
          label={words.startOver}
        />
      </EmptyState>
    )
  }
  if (query.tab === 'previous' || query.tab === 'favorites') {
    const own = words[query.tab]
    if (!member) {
      return (
        <EmptyState title={own.title} text={own.signIn}>
          <ButtonLink href={withQuery('/account/signin', { returnUrl: url })} label={t.stores.signIn} />
        </EmptyState>
      )
    }
    if (!hint)
      return (
        <EmptyState {...own}>
          {nearest && <ButtonLink href={buildHref(locator, ELSEWHERE)} label={words.showAll} />}
        </EmptyState>
      )
  }
  if (hint) return <EmptyState {...words[hint]} />

  if (nearest) {
    const map = formatMapView({ ...nearest, zoom: Math.max(EXPANDED_ZOOM, settings.zoomThreshold) })
    return (
      <EmptyState
        title={t.problems.NO_STORES}
        text={isInMenu(locator) ? `${words.moveMap} ${words.lookFurther}` : words.lookFurther}
      >
        <ButtonLink href={buildHref(locator, { ...ELSEWHERE, map })} label={words.expand} />
      </EmptyState>
    )
  }
  return (
    <EmptyState title={t.problems.NO_STORES} text={query.features ? words.disableFilters : words.moveMap}>
      {query.features && <ButtonLink href={buildHref(locator, { features: '' })} label={words.clearFilters} />}
    </EmptyState>
  )
}
