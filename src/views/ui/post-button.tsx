import type { ReactElement } from 'react'
import { Button } from './button.js'

interface Props {
  action: string
  label: string
  name?: string
  value?: string
  /** For a table's cell. */
  isSmall?: boolean
}

/** An action that needs no questions. One that can't be undone takes `Confirm` instead. */
export function PostButton({ action, label, isSmall, ...sent }: Props): ReactElement {
  return (
    <form method="post" action={action}>
      <Button label={label} look="quiet" size={isSmall ? 'small' : undefined} {...sent} />
    </form>
  )
}
