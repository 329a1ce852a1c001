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

interface LiveProps {
  id: string
  /** The page's own address. Its events are at `{href}/events`. */
  href: string
  version: string
  className?: string
  children: ReactNode
}

/** A part of the page that keeps itself current. */
export function Live({ id, href, version, className, children }: LiveProps): ReactElement {
  return (
    <live-region
      id={id}
      className={className}
      src={`${href}/events`}
      version={version}
      hx-get={href}
      hx-trigger="refresh"
      {...partial(id, 'queue last')}
    >
      {children}
    </live-region>
  )
}
