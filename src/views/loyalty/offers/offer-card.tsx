import type { ReactElement } from 'react'
import { type Art, artUrl } from '#model/art'
import { isCoupon, joinPath, type MemberOffer, type OfferKind } from '#model/offers'
import { usePage } from '#views/context'
import { Button } from '#views/ui/button'
import { Cached } from '#views/ui/cached'
import { Icon } from '#views/ui/icon'
import { describeTerms } from './offer-words.js'

export const OFFER_ART: Record<OfferKind, Art> = {
  amount: { shape: 'cup', tone: 'latte', top: 'foam' },
  percent: { shape: 'croissant', tone: 'caramel' },
  item: { shape: 'cake', tone: 'strawberry' },
  stars: { shape: 'blended', tone: 'caramel', top: 'whip', finish: 'caramel' },
  challenge: { shape: 'mug', tone: 'mocha', top: 'whip' },
  multiplier: { shape: 'glass', tone: 'matcha', milk: true },
}

export function OfferCard(standing: MemberOffer): ReactElement {
  return <Cached as="article" className="card offer" component={OfferDetails} props={standing} />
}

function OfferDetails(standing: MemberOffer): ReactElement {
  const page = usePage()
  const { offer } = standing
  return (
    <>
      <img
        className="picture"
        src={artUrl(OFFER_ART[offer.benefit.kind])}
        alt=""
        width={88}
        height={88}
        loading="lazy"
      />
      <div>
        <h3>{page.say(offer.title)}</h3>
        {offer.description && <p>{page.say(offer.description)}</p>}
        <p className="fine-print">{describeTerms(page, offer).join(' · ')}</p>
        <OfferStanding {...standing} />
      </div>
    </>
  )
}

/** How far the member has got with it, or the button that opts them in. */
export function OfferStanding({ offer, isJoined, steps }: MemberOffer): ReactElement {
  const { t, say } = usePage()
  const words = t.offers
  const { benefit } = offer
  return (
    <>
      {isJoined && benefit.kind === 'challenge' && (
        <p className="offer__steps" role="img" aria-label={words.steps(steps, benefit.orders)}>
          {Array.from({ length: benefit.orders }, (_, step) => (
            <span key={step} data-done={step < steps || undefined}>
              <Icon name="star" />
            </span>
          ))}
        </p>
      )}
      {isJoined ? (
        <p className="tag">{isCoupon(offer) ? words.inCart : words.joined}</p>
      ) : (
        <form method="post" action={joinPath(offer.code)}>
          <Button aria-label={words.joinNamed(say(offer.title))} label={words.join} size="small" />
        </form>
      )}
    </>
  )
}
