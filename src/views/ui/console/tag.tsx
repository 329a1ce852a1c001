import type { ReactElement, ReactNode } from 'react'

export type Tone = 'plain' | 'good' | 'warning'

/** A thing's state, in a word or two. */
export function Tag({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return <span className={tone === 'plain' ? 'tag' : `tag tag--${tone}`}>{children}</span>
}
