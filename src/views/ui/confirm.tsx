import type { ReactElement, ReactNode } from 'react'
import { ButtonLink } from './button.js'
import { Sheet } from './dialog.js'
import { Submit } from './submit.js'

interface Props {
  id: string
  /** Where the confirmation is posted. */
  action: string
  title: string
  text: string
  confirm: string
  /** Nothing is lost by it, so its button isn't red. */
  isSafe?: boolean
  /** Fields to fill in first. */
  children?: ReactNode
}

/** A button for something that can't be undone, which asks first. */
export function Confirm({ id, action, title, text, confirm, isSafe, children }: Props): ReactElement {
  return (
    <div>
      <ButtonLink href={`#${id}`} label={title} look="quiet" />
      <Sheet id={id} title={title}>
        <form className="stack" method="post" action={action}>
          <p>{text}</p>
          {children}
          <Submit label={confirm} look={isSafe ? undefined : 'danger'} />
        </form>
      </Sheet>
    </div>
  )
}
