import type { ReactElement, ReactNode } from 'react'
import { usePage } from '#views/context'
import { Button } from './button.js'
import { Icon, type IconName } from './icon.js'

interface DialogProps {
  id: string
  title: string
  icon?: IconName
  /** The way forward, if there is one beside closing. */
  action?: ReactNode
  closeLabel?: string
  children: ReactNode
}

/** Open from the moment that the page arrives. */
export function Dialog({ id, title, icon = 'alert', action, closeLabel, children }: DialogProps): ReactElement {
  const { t } = usePage()
  return (
    <dialog id={id} className="dialog" aria-labelledby={`${id}-title`} open>
      <div className="dialog__panel">
        <span className="medallion">
          <Icon name={icon} />
        </span>
        <h2 id={`${id}-title`}>{title}</h2>
        {children}
        <div className="dialog__actions">
          {action}
          <form method="dialog">
            <Button label={closeLabel ?? t.nav.gotIt} look={action ? 'quiet' : undefined} />
          </form>
        </div>
      </div>
    </dialog>
  )
}

/** Open while the address ends in `#id`, so a link opens it and Back closes it. */
export function Sheet({ id, title, children }: { id: string; title: string; children: ReactNode }): ReactElement {
  const { t } = usePage()
  return (
    <dialog id={id} className="sheet" aria-labelledby={`${id}-title`}>
      <div className="sheet__panel" tabIndex={-1}>
        <div className="spread">
          <h2 id={`${id}-title`}>{title}</h2>
          <a className="icon-button" href="#closed" data-close aria-label={t.nav.close}>
            <Icon name="close" />
          </a>
        </div>
        {children}
      </div>
    </dialog>
  )
}
