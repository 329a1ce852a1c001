import type { ReactElement } from 'react'
import { Icon, type IconName } from './icon.js'

export interface LinkRow {
  href: string
  icon: IconName
  title: string
  text: string
  tag?: string
}

/** A list of rows that each lead somewhere. */
export function LinkRows({ rows }: { rows: LinkRow[] }): ReactElement {
  return (
    <ul className="link-rows">
      {rows.map(({ href, icon, title, text, tag }) => (
        <li key={href}>
          <a className="place plain" href={href}>
            <Icon name={icon} />
            <div>
              <strong>{title}</strong> {tag && <span className="tag">{tag}</span>}
              <p>{text}</p>
            </div>
            <Icon name="forward" />
          </a>
        </li>
      ))}
    </ul>
  )
}
