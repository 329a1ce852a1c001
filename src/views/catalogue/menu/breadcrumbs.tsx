import type { ReactElement } from 'react'
import type { Shelf } from '#model/menu'
import { usePage } from '#views/context'

/** `trail` begins with a menu, which has no page of its own. */
export function Breadcrumbs({ trail, current }: { trail: Shelf[]; current: string }): ReactElement {
  const { t } = usePage()
  return (
    <nav className="breadcrumbs" aria-label={t.menu.breadcrumb}>
      {[{ href: '/menu', name: t.menu.title }, ...trail.slice(1)].map(({ href, name }) => (
        <a key={href} href={href}>
          {name}
        </a>
      ))}
      <span aria-current="page">{current}</span>
    </nav>
  )
}
