import type { ReactElement } from 'react'
import { Icon } from './icon.js'

export function BackLink({ href, label }: { href: string; label: string }): ReactElement {
  return (
    <a className="back-link" href={href}>
      <Icon name="back" />
      {label}
    </a>
  )
}
