import type { ReactElement, ReactNode } from 'react'

/** htmx attributes that update the element with this id from the whole page that the server answers with. */
export function partial(
  id: string,
  sync: 'replace' | 'drop' | 'queue last' | 'queue all' = 'replace',
): Record<string, string> {
  // Nothing is left to inherit: another update may have detached the element by the time that its answer comes.
  return {
    'hx-ext': 'morph',
    'hx-swap': 'morph',
    'hx-select-oob': '#notices:beforeend',
    'hx-target': `#${id}`,
    'hx-select': `#${id}`,
    'hx-sync': `this:${sync}`,
  }
}

/** Read out when an update changes it. Its id keeps it the same element, which a screen reader needs. */
export function Announcement({ id, children }: { id: string; children?: string }): ReactElement {
  return (
    <p id={id} className="visually-hidden" role="status">
      {children}
    </p>
  )
}

interface LiveProps {
  id: string
  /** The page's own address. */
  href: string
  /** The stream that announces each version. */
  events?: string
  version: string
  className?: string
  children: ReactNode
}

/** A part of the page that keeps itself current. */
export function Live({ id, href, events = `${href}/events`, version, className, children }: LiveProps): ReactElement {
  return (
    <live-region
      id={id}
      className={className}
      src={events}
      version={version}
      hx-get={href}
      hx-trigger="refresh"
      {...partial(id, 'queue last')}
    >
      {children}
    </live-region>
  )
}
