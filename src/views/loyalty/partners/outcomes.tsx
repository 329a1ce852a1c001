import type { ReactElement } from 'react'
import type { Art } from '#model/art'
import { type LINK_FAILURES, type Partner, PROGRAM_SLUGS, partnerPath } from '#model/partners'
import { usePage } from '#views/context'
import { TaskPage } from '#views/identity/accounts/frames'
import { LogoOnlyLayout } from '#views/layouts/focused'
import { SiteLayout } from '#views/layouts/site'
import { Button, ButtonLink, TextLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { MemberForm } from '#views/ui/form'
import { Submit } from '#views/ui/submit'

const OUTCOMES = ['success', 'already-linked', 'unlinked', 'not-linked'] as const
type Outcome = (typeof OUTCOMES)[number]

const TREAT: Art = { shape: 'cup', tone: 'caramel', top: 'whip', finish: 'caramel' }

export const isOutcome = (step: unknown): step is Outcome => OUTCOMES.some((outcome) => outcome === step)

export const saysLinked = (outcome: string): boolean => outcome === 'success' || outcome === 'already-linked'

interface OutcomeProps {
  partner: Partner
  outcome: Outcome | 'error'
  reason?: (typeof LINK_FAILURES)[number]
}

export function PartnerOutcomePage({ partner, outcome, reason }: OutcomeProps): ReactElement {
  const { partners: words, problems } = usePage().t
  const { title, text } = words.outcomes[outcome]
  const isLinked = saysLinked(outcome)
  return (
    <SiteLayout title={title} isPrivate>
      <div className="page">
        <EmptyState
          heading="h1"
          title={title}
          text={reason ? problems[reason] : text(partner.name)}
          art={isLinked ? TREAT : undefined}
        >
          {isLinked || outcome === 'error' ? (
            <ButtonLink href={partnerPath(partner.program)} label={isLinked ? words.benefits : words.back} />
          ) : (
            <ButtonLink href="/menu" label={words.order} />
          )}
          {outcome === 'unlinked' && (
            <ButtonLink href={partnerPath(partner.program, 'redirect')} label={words.relink} look="quiet" />
          )}
        </EmptyState>
      </div>
    </SiteLayout>
  )
}

/** With a script it moves on by itself after a few seconds. */
export function PartnerRedirectPage({ partner: { program, name } }: { partner: Partner }): ReactElement {
  const { t } = usePage()
  const words = t.partners.redirect
  const call = `/apiproxy/v1/rewards/partnerships/${PROGRAM_SLUGS[program]}/authenticate`
  return (
    <LogoOnlyLayout title={words.title}>
      <EmptyState heading="h1" title={words.title} text={words.text(name)}>
        <form method="post" data-authenticate={call}>
          <Button label={t.pages.leaving.onward} />
        </form>
        <ButtonLink href={partnerPath(program)} label={words.cancel} look="quiet" />
      </EmptyState>
    </LogoOnlyLayout>
  )
}

export function UnlinkPage({ partner: { program, name } }: { partner: Partner }): ReactElement {
  const words = usePage().t.partners
  const { title, text, confirm } = words.unlink(name)
  return (
    <TaskPage icon="swap" title={title} lead={text}>
      <MemberForm className="stack">
        <Submit label={confirm} look="danger" />
      </MemberForm>
      <TextLink href={partnerPath(program)} label={words.redirect.cancel} />
    </TaskPage>
  )
}
