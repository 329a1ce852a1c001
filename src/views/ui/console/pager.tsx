import type { ReactElement } from 'react'
import { withQuery } from '#model/paths'
import { usePage } from '#views/context'
import { ButtonLink } from '../button.js'

export function Pager({ page, hasMore }: { page: number; hasMore: boolean }): ReactElement | null {
  const { t, url } = usePage()
  if (page === 1 && !hasMore) return null
  const words = t.console.lists
  const [path = '', query] = url.split('?')
  const link = (to: number, label: string): ReactElement => {
    const href = withQuery(path, { ...Object.fromEntries(new URLSearchParams(query)), page: to > 1 ? to : null })
    return <ButtonLink href={href} label={label} look="quiet" size="small" />
  }
  return (
    <nav className="spread pager" aria-label={words.pages}>
      {page > 1 && link(page - 1, words.previous)}
      <span>{words.page(page)}</span>
      {hasMore && link(page + 1, words.next)}
    </nav>
  )
}
