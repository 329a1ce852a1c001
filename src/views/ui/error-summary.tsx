import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { explain, type Problem } from '#views/messages/index'

interface Props {
  /** By the id of each field. */
  errors?: Record<string, string>
  /** What went wrong apart from any one field. */
  problem?: Problem
  /** The same, already in words. */
  message?: string
  title?: string
}

/** Takes the focus when the page arrives, script or no script, and links to each field. */
export function ErrorSummary({ errors = {}, problem, message, title }: Props): ReactElement | null {
  const { t } = usePage()
  message ??= problem && explain(t, problem)
  const fields = Object.entries(errors)
  if (fields.length === 0 && !message) return null
  return (
    // React renders `autoFocus` on the server for any element.
    <div className="error-summary" role="alert" tabIndex={-1} {...{ autoFocus: true }}>
      {(title || fields.length > 0) && <h2>{title ?? t.nav.checkTheForm}</h2>}
      {message && <p>{message}</p>}
      {fields.map(([id, text]) => (
        <a key={id} href={`#${id}`}>
          {text}
        </a>
      ))}
    </div>
  )
}
