import type { ReactElement, ReactNode } from 'react'
import { type Art, artUrl } from '#model/art'

interface Props {
  title: string
  text?: string
  art?: Art
  /** `h1` where it is all that the page says. */
  heading?: 'h1' | 'h2'
  /** The next step. */
  children?: ReactNode
}

const ESPRESSO: Art = { shape: 'demitasse', tone: 'coffee' }

export function EmptyState({ title, text, art = ESPRESSO, heading: Heading = 'h2', children }: Props): ReactElement {
  return (
    <div className="empty">
      <img className="picture picture--round" src={artUrl(art)} alt="" width={168} height={168} />
      <Heading>{title}</Heading>
      {text && <p>{text}</p>}
      {children && <div className="actions">{children}</div>}
    </div>
  )
}
