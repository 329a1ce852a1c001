import type { ReactElement } from 'react'
import { usePersonalPage } from '#views/personal-page'
import { ButtonLink } from '#views/ui/button'
import { tracked } from '#views/ui/tracked'

/** A member's first button is for a phone, which is what gets held up to a scanner. */
export function FloatingBar({ hasCard = false }: { hasCard?: boolean }): ReactElement {
  const { t, member, links } = usePersonalPage()
  return (
    <div className="floating-bar">
      {member && (
        <ButtonLink
          href={hasCard ? '/account/cards#pay' : '/account/cards/add'}
          {...(hasCard && tracked('click', 'scan_click'))}
          icon={hasCard ? 'barcode' : 'card'}
          label={hasCard ? t.feed.scan : t.feed.addCard}
          look="quiet"
        />
      )}
      <ButtonLink href={links.order} {...tracked('click', 'start_checkout_click')} label={t.home.start} />
    </div>
  )
}
