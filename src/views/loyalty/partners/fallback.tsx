import type { ReactElement } from 'react'
import { type Partner, type PartnerTerms, partnerPath } from '#model/partners'
import { usePage } from '#views/context'
import { SiteLayout } from '#views/layouts/site'
import { PartnerOffers } from '#views/marketing/rewards/partners-and-terms'
import { ButtonLink } from '#views/ui/button'
import { Confirm } from '#views/ui/confirm'
import { EmptyState } from '#views/ui/empty-state'

interface Props {
  /** The program, if the member is still linked to it. Nobody else is told its name. */
  linked?: Pick<Partner, 'program' | 'name'>
  others: Partner[]
  terms: PartnerTerms & { starLifeMonths: number }
}

/** In place of a program that is off, whose links live on in emails and on the partner's site. */
export function PartnerFallbackPage({ linked, others, terms }: Props): ReactElement {
  const words = usePage().t.partners
  const { title, text, stillLinked, onward } = words.missing
  return (
    <SiteLayout title={title} isPrivate>
      <div className="page stack stack--loose">
        <EmptyState heading="h1" title={title} text={linked ? stillLinked(linked.name) : text}>
          <ButtonLink href="/rewards" label={onward} />
          {linked && (
            <Confirm id="unlink" action={partnerPath(linked.program, 'unlink')} {...words.unlink(linked.name)} />
          )}
        </EmptyState>
        {others.length > 0 && <PartnerOffers partners={others} terms={terms} />}
      </div>
    </SiteLayout>
  )
}
