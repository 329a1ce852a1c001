import type { ReactElement } from 'react'
import { CANADIAN_PROGRAMS, type Partner, type PartnerTerms, partnerPath } from '#model/partners'
import { usePage } from '#views/context'
import { describeOffer } from '#views/loyalty/partners/offer'
import { LinkRows } from '#views/ui/link-rows'

interface Props {
  partners: Partner[]
  terms: PartnerTerms & { starLifeMonths: number }
}

export function PartnerOffers({ partners, terms }: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const rows = partners.map((partner) => ({
    href: partnerPath(partner.program),
    icon: 'swap' as const,
    title: partner.name,
    text: describeOffer(page, partner, terms).perks[0]?.text ?? t.partners.lead(partner.name),
  }))
  return (
    <section id="partners" className="stack">
      <h2>{t.marketing.partnersTitle}</h2>
      <LinkRows rows={rows} />
    </section>
  )
}

/** Another country's program has its terms on its own page, which its offer links to. */
export function Terms({ partners, terms }: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.marketing.terms
  const local = partners.filter(({ program }) => CANADIAN_PROGRAMS.includes(program) === page.locale.endsWith('-CA'))
  return (
    <section className="stack small-print">
      <h2>{t.partners.termsTitle}</h2>
      <ol>
        <li>{words.earning}</li>
        <li>{words.redeeming}</li>
        {terms.starLifeMonths > 0 && <li>{words.expiry(terms.starLifeMonths)}</li>}
        {local.map((partner) => (
          <li key={partner.program}>{describeOffer(page, partner, terms).terms.join(' ')}</li>
        ))}
      </ol>
      <a href="/terms">{t.pages.terms}</a>
    </section>
  )
}
