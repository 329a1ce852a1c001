import type { ReactElement, ReactNode } from 'react'
import { usePage } from '#views/context'
import { BackLink } from '../back-link.js'
import { Tabs } from '../tabs.js'

interface Props {
  title: string
  lead?: string
  back?: { href: string; label: string }
  /** The one whose `href` begins the page's address most fully is the current one. */
  tabs?: { href: string; label: string }[]
  /** The page's main actions. */
  children?: ReactNode
}

export function PageHeader({ title, lead, back, tabs, children }: Props): ReactElement {
  const { url } = usePage()
  const [current] = (tabs ?? [])
    .map(({ href }) => href)
    .filter((href) => url.startsWith(href))
    .sort((a, b) => b.length - a.length)
  return (
    <header className="heading page-header">
      {back && <BackLink {...back} />}
      <div className="spread actions page-header__row">
        <div>
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </div>
        {children && <div className="actions">{children}</div>}
      </div>
      {tabs && <Tabs label={title} tabs={tabs} current={current} />}
    </header>
  )
}
