import type { ReactElement, ReactNode } from 'react'
import { Icon, type IconName } from './icon.js'

interface Props {
  icon: IconName
  title: string
  text: string
  /** Makes it a card that leads there. */
  href?: string
  /** At the row's end. */
  children?: ReactNode
}

/** A heading and a line about it, beside an icon. */
export function IconHeading({ icon, title, text, href, children }: Props): ReactElement {
  const Row = href ? 'a' : 'div'
  return (
    <Row className={href ? 'card place plain' : 'place'} href={href}>
      <Icon name={icon} />
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      {children}
      {href && <Icon name="forward" />}
    </Row>
  )
}
