import type { ReactElement, ReactNode } from 'react'
import type { Art } from '#model/art'
import type { Offer, OptInResult } from '#model/offers'
import { usePage } from '#views/context'
import { SiteLayout } from '#views/layouts/site'
import { explain, type Problem } from '#views/messages/index'
import { Button, ButtonLink, TextLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { TextField } from '#views/ui/field'
import { OFFER_ART } from './offer-card.js'
import { promoSuccessText } from './offer-words.js'

export function PromoForm({ code }: { code?: string }): ReactElement {
  const words = usePage().t.offers.promo
  return (
    <form className="field-and-button" action="/rewards/promo/redeem">
      <TextField
        name="promoCode"
        label={words.label}
        defaultValue={code}
        maxLength={30}
        autoCapitalize="characters"
        autoComplete="off"
        required
      />
      <Button label={words.redeem} look="quiet" />
    </form>
  )
}

export function PromoRedeemedPage({ offer }: { offer: Offer }): ReactElement {
  const page = usePage()
  const words = page.t.offers.promo
  return (
    <Outcome title={words.success} text={promoSuccessText(page, offer)} art={OFFER_ART[offer.benefit.kind]}>
      <p className="fine-print centered">{words.delay}</p>
    </Outcome>
  )
}

export function PromoFailedPage({ code, problem }: { code: string; problem: Problem }): ReactElement {
  const { t } = usePage()
  return (
    <Outcome title={t.offers.promo.failure} text={explain(t, problem)}>
      <PromoForm code={code} />
    </Outcome>
  )
}

export function OptInPage({ result }: { result: OptInResult }): ReactElement {
  const { t, links } = usePage()
  const isIn = result.startsWith('success') || result.startsWith('active')
  const art = OFFER_ART[result.endsWith('multiplier') ? 'multiplier' : 'challenge']
  return (
    <Outcome {...t.offers.optIn[result]} art={isIn ? art : undefined}>
      {result === 'error' && (
        <p className="centered">
          <TextLink href={links.help} label={t.offers.customerService} />
        </p>
      )}
    </Outcome>
  )
}

function Outcome({ children, ...said }: { title: string; text: string; art?: Art; children: ReactNode }): ReactElement {
  const words = usePage().t.offers
  return (
    <SiteLayout title={said.title} isPrivate>
      <div className="page page--narrow promo-outcome">
        <EmptyState heading="h1" {...said}>
          <ButtonLink href="/menu" label={words.orderNow} />
          <ButtonLink href="/account/rewards" label={words.seeRewards} look="quiet" />
        </EmptyState>
        {children}
      </div>
    </SiteLayout>
  )
}
