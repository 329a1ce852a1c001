import type { ReactElement, ReactNode } from 'react'
import { Icon, type IconName } from './icon.js'

interface Props {
  tone?: 'problem' | 'note'
  icon?: IconName
  /** The next step. */
  action?: ReactNode
  children: ReactNode
}

/** A message that stays in the page. A problem is announced. */
export function Callout({ tone = 'note', icon = 'alert', action, children }: Props): ReactElement {
  return (
    <div className={`callout callout--${tone}`} role={tone === 'problem' ? 'alert' : undefined}>
      <Icon name={icon} />
      <p>{children}</p>
      {action}
    </div>
  )
}
