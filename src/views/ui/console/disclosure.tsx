import type { ComponentProps, ReactElement } from 'react'
import { Icon } from '../icon.js'

export function Disclosure({ title, children, ...details }: ComponentProps<'details'>): ReactElement {
  return (
    <details className="more" {...details}>
      <summary>
        <Icon name="forward" />
        {title}
      </summary>
      {children}
    </details>
  )
}
