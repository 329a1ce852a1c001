import type { ReactElement } from 'react'
import type { Art } from '#model/art'
import { type Partner, type PartnerTerms, partnerPath } from '#model/partners'
import { withQuery } from '#model/paths'
import { SiteLayout } from '#views/layouts/site'
import { usePersonalPage } from '#views/personal-page'
import { ButtonLink, TextLink } from '#views/ui/button'
import { Confirm } from '#views/ui/confirm'
import { Steps } from '#views/ui/steps'
import { StillLife } from '#views/ui/still-life'
import { describeOffer } from './offer.js'

const ON_THE_ROAD: Art[] = [
  { shape: 'tumbler', tone: 'mint' },
  { shape: 'croissant', tone: 'caramel' },
  { shape: 'teacup', tone: 'tea' },
]

interface Props {
  partner: Partner
  terms: PartnerTerms
  isLinked: boolean
}

export function PartnerPage({ partner, terms, isLinked }: Props): ReactElement {
  const page = usePersonalPage()
  const { t, member } = page
  const words = t.partners
  const { program, name, infoUrl } = partner
  const offer = describeOffer(page, partner, terms)
  const returnUrl = partnerPath(program, 'redirect')
  const signIn = withQuery('/account/signin', { returnUrl })
  const linking = member ? returnUrl : signIn
  const waysIn = (
    <>
      <TextLink href={withQuery('/account/create', { returnUrl })} label={t.marketing.join} />
      <TextLink href={signIn} label={t.accountNav.signIn} />
    </>
  )

  return (
    <SiteLayout title={words.title(name)}>
      <div className="page sections">
        <section className="hero">
          <div className="hero__text">
            <p className="eyebrow">{words.title(name)}</p>
            <h1>{words.headline}</h1>
            <p>{isLinked ? words.linked(name) : words.lead(name)}</p>
            <div className="actions">
              <ButtonLink
                href={isLinked ? '/menu' : linking}
                label={isLinked ? words.order : words.link}
                look="inverse"
              />
            </div>
          </div>
          <StillLife things={ON_THE_ROAD} />
        </section>
        {offer.perks.length > 0 && <Steps title={words.perksTitle} steps={offer.perks} />}
        {!isLinked && (
          <Steps
            title={words.stepsTitle}
            steps={[
              { ...words.steps.theirs(name), action: infoUrl && <TextLink href={infoUrl} label={words.visit(name)} /> },
              { ...words.steps.ours, action: !member && waysIn },
              { ...words.steps.link(name), action: <TextLink href={linking} label={words.link} /> },
            ]}
          />
        )}
        <section className="stack small-print">
          <h2>{words.termsTitle}</h2>
          {offer.terms.map((term) => (
            <p key={term}>{term}</p>
          ))}
          {isLinked && <Confirm id="unlink" action={partnerPath(program, 'unlink')} {...words.unlink(name)} />}
          {!member && (
            <p>
              <TextLink href={partnerPath(program, 'unlink')} label={words.unlink(name).title} />
            </p>
          )}
        </section>
      </div>
    </SiteLayout>
  )
}
