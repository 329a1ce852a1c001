import type { ReactElement } from 'react'
import { MISTYPED_CARD_CODES } from '#model/card'
import { usePage } from '#views/context'
import { AccountLayout } from '#views/layouts/account'
import { Button, ButtonLink } from '#views/ui/button'
import { CardArt } from './card-art.js'
import { CardHero } from './card-hero.js'
import { CardProblem } from './card-problem.js'
import { CardTile } from './card-tile.js'
import type { Wallet } from './wallet.js'

const REGISTRATION_CODES = [
  ...MISTYPED_CARD_CODES,
  'CARD_FOR_SERVICE_RECOVERY',
  'CARD_INACTIVE',
  'CARD_LOST',
  'CARD_ALREADY_REGISTERED',
  'CARD_REGISTRATION_ERROR',
] as const

/** `errorCode` says why a card wasn't registered along with a new account. */
export function CardsPage({ wallet, errorCode }: { wallet: Wallet; errorCode?: string }): ReactElement {
  const words = usePage().t.cards
  const [primary] = wallet.cards
  const code = REGISTRATION_CODES.find((each) => each === errorCode) ?? 'UNEXPECTED_ERROR'
  return (
    <AccountLayout title={words.title}>
      <div className="spread">
        <h1>{words.title}</h1>
        {primary && (
          <ButtonLink href="/account/cards/add" icon="plus" label={words.add.title} look="quiet" size="small" />
        )}
      </div>
      {errorCode && <CardProblem problem={{ code }} />}
      {primary ? (
        <>
          <CardHero card={primary} wallet={wallet} />
          <h2>{words.yours}</h2>
          <ul className="card-list">
            {wallet.cards.map((card) => (
              <li key={card.cardId}>
                <CardTile card={card} />
              </li>
            ))}
          </ul>
        </>
      ) : (
        <FirstCard />
      )}
    </AccountLayout>
  )
}

function FirstCard(): ReactElement {
  const words = usePage().t.cards
  return (
    <section className="card card-hero">
      <CardArt design="sunrise" />
      <div className="stack">
        <h2>{words.noneTitle}</h2>
        <p>{words.noneText}</p>
        <form className="actions" method="post" action="/account/cards/add/digital">
          <Button label={words.add.getDigital} />
          <ButtonLink href="/account/cards/add" label={words.add.registerTitle} look="quiet" />
        </form>
      </div>
    </section>
  )
}
