import type { ComponentProps, ReactElement } from 'react'
import { Button } from './button.js'

interface Props extends ComponentProps<typeof Button> {
  action: string
  /** For a table's cell. */
  isSmall?: boolean
}

/** An action that needs no questions. One that can't be undone takes `Confirm` instead. */
export function PostButton({ action, isSmall, ...button }: Props): ReactElement {
  return (
    <form method="post" action={action}>
      <Button look="quiet" size={isSmall ? 'small' : undefined} {...button} />
    </form>
  )
}
