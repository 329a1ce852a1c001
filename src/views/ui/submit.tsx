import type { ReactElement } from 'react'
import { Button } from './button.js'

/** A form's one button, at its own width. */
export function Submit({ label, look }: { label: string; look?: 'quiet' | 'danger' }): ReactElement {
  return (
    <div className="actions">
      <Button label={label} look={look} />
    </div>
  )
}
