import type { ReactElement, ReactNode } from 'react'
import { Icon, type IconName } from './icon.js'

interface Props {
  icon: IconName
  title: string
  text: string
  /** At the row's end. */
  children?: ReactNode
}

/** A heading and a line about it, beside an icon. */
export function IconHeading({ icon, title, text, children }: Props): ReactElement {
  return (
    <div className="place">
      <Icon name={icon} />
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      {children}
    </div>
  )
}
