import type { ReactElement } from 'react'
import { inGroupsOfFour } from '#model/bank-card'
import type { Card } from '#model/card'
import { giftPaths, type ReceivedGift } from '#model/gift'
import type { GiftDesign } from '#model/gift-design'
import { withQuery } from '#model/paths'
import { usePage } from '#views/context'
import { namedMoney } from '#views/format'
import { SiteLayout } from '#views/layouts/site'
import { usePersonalPage } from '#views/personal-page'
import { Button, ButtonLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { type Choice, SelectField } from '#views/ui/field'
import { MemberForm } from '#views/ui/form'
import { cardChoice } from '../cards/labels.js'
import { GiftNote } from './gift-note.js'

interface Props {
  gift: ReceivedGift
  design: GiftDesign
  token: string
  /** The member's own that it could be merged into. */
  cards: Card[]
}

export function ClaimPage({ gift, design, token, cards }: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.gifts.claim
  const title = words.title(gift.senderName)
  const { card } = gift
  return (
    <SiteLayout title={title} isPrivate>
      <div className="page page--medium stack stack--loose gift-claim">
        <header>
          <p className="eyebrow">{t.gifts.to(gift.recipientName)}</p>
          <h1>{title}</h1>
        </header>
        <div className="columns">
          <GiftNote design={design} message={gift.message} senderName={gift.senderName} />
          {card ? (
            <section className="card stack">
              <div>
                <h2 className="eyebrow">{t.cards.balance}</h2>
                <p className="card-hero__balance">{namedMoney(page, card.balanceCents, gift.currency)}</p>
              </div>
              <figure className="barcode">
                <img src={`${giftPaths.claim(token)}/barcode.png`} alt={t.cards.pay.barcode} width={735} height={227} />
                <figcaption>{inGroupsOfFour(card.cardNumber)}</figcaption>
              </figure>
              <p className="centered">
                <strong>{words.pin(card.pin)}</strong>
              </p>
              <p className="fine-print">
                {words.howTo} {t.gifts.terms}
              </p>
              <Keep token={token} cards={cards} />
              <Button type="button" data-print icon="print" label={words.print} look="quiet" className="needs-script" />
            </section>
          ) : (
            <div className="stack">
              <Callout icon="info">{t.problems[gift.isVoid ? 'GIFT_VOID' : 'GIFT_CLAIMED']}</Callout>
              {!gift.isVoid && <ButtonLink href="/account/cards" label={words.myCards} />}
            </div>
          )}
        </div>
      </div>
    </SiteLayout>
  )
}

function Keep({ token, cards }: Pick<Props, 'token' | 'cards'>): ReactElement {
  const page = usePersonalPage()
  const words = page.t.gifts.claim
  if (!page.member) {
    return (
      <>
        <ButtonLink
          href={withQuery('/account/create', { cashstarToken: token, returnUrl: '/account/cards' })}
          label={words.join}
        />
        <ButtonLink
          href={withQuery('/account/signin', { returnUrl: giftPaths.claim(token) })}
          label={words.signIn}
          look="quiet"
        />
      </>
    )
  }
  const merges = cards
    .map((card) => cardChoice(page, card))
    .map(([cardId, label]): Choice => [cardId, words.merge(label)])
  return (
    <MemberForm className="stack" submit={words.add}>
      {cards.length > 0 && <SelectField name="into" label={words.into} choices={[['', words.asNewCard], ...merges]} />}
    </MemberForm>
  )
}
