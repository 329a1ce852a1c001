import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { ButtonLink } from '#views/ui/button'

interface Props {
  path: string
  page: number
  hasMore: boolean
}

/** For a list that begins with the newest. */
export function PageTurner({ path, page, hasMore }: Props): ReactElement | null {
  const words = usePage().t.history
  if (page === 1 && !hasMore) return null
  const turnTo = (to: number, label: string): ReactElement => (
    <ButtonLink href={`${path}?page=${to}`} label={label} look="quiet" size="small" />
  )
  return (
    <nav className="actions" aria-label={words.pages}>
      {page > 1 && turnTo(page - 1, words.newer)}
      {hasMore && turnTo(page + 1, words.older)}
    </nav>
  )
}
