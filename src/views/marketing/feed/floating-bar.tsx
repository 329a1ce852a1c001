import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { Icon } from '#views/ui/icon'
import { tracked } from '#views/ui/tracked'

/** A member's first button is for a phone, which is what gets held up to a scanner. */
export function FloatingBar({ hasCard = false }: { hasCard?: boolean }): ReactElement {
  const { t, member, links } = usePage()
  return (
    <div className="floating-bar">
      {member && (
        <a
          className="button button--quiet"
          href={hasCard ? '/account/cards#pay' : '/account/cards/add'}
          {...(hasCard && tracked('click', 'scan_click'))}
        >
          <Icon name={hasCard ? 'barcode' : 'card'} />
          {hasCard ? t.feed.scan : t.feed.addCard}
        </a>
      )}
      <a className="button" href={links.order} {...tracked('click', 'start_checkout_click')}>
        {t.home.start}
      </a>
    </div>
  )
}
