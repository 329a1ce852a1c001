import type { ReactElement } from 'react'
import { cardPath } from '#model/card'
import { money } from '#views/format'
import { usePersonalPage } from '#views/personal-page'
import { Button } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { Icon } from '#views/ui/icon'
import { tracked } from '#views/ui/tracked'
import { CardArt } from './card-art.js'
import { CardTags } from './card-tile.js'
import { cardName, formatBalance, getLastFour } from './labels.js'
import { AddMoneySheet, AutoReloadSheet, PaySheet } from './money-sheets.js'
import type { CardProps } from './wallet.js'

/** A card, its balance, and the three things that it is mostly opened for. */
export function CardHero({ card, wallet }: CardProps): ReactElement {
  const page = usePersonalPage()
  const words = page.t.cards
  const { autoReload, currency } = card
  const actions = [
    { href: '#pay', icon: 'barcode', label: words.pay.open },
    { href: '#add-money', icon: 'plus', label: words.addMoney.title },
    { href: '#auto-reload', icon: 'refresh', label: words.autoReload.title },
  ] as const

  return (
    <section className="card card-hero" data-frozen={card.isFrozen || undefined} aria-label={cardName(page, card)}>
      <CardArt design={card.design} lastFour={getLastFour(card)} />
      <div className="stack">
        <div>
          <div className="tags">
            <span className="eyebrow">{words.balance}</span>
            <CardTags card={card} />
          </div>
          <p className="card-hero__balance">{formatBalance(page, card)}</p>
          <p className="fine-print">
            {card.isFrozen
              ? words.frozenNote
              : autoReload
                ? words.autoReload.summary(
                    money(page, autoReload.amountCents, currency),
                    money(page, autoReload.triggerCents, currency),
                  )
                : words.autoReload.isOff}
          </p>
        </div>
        {autoReload?.missed && !card.isFrozen && (
          <Callout tone="problem">
            {words.autoReload.missed} {words.autoReload.misses[autoReload.missed.reason]}
          </Callout>
        )}
        {card.isFrozen ? (
          <form method="post" action={`${cardPath(card.cardId)}/unfreeze`}>
            <Button label={words.manage.unfreeze} />
          </form>
        ) : (
          <div className="card-hero__actions">
            {actions.map(({ href, icon, label }) => (
              <a key={href} href={href} {...tracked('click', 'card_action', href.slice(1))}>
                <Icon name={icon} />
                {label}
              </a>
            ))}
          </div>
        )}
      </div>
      {!card.isFrozen && <PaySheet card={card} />}
      <AddMoneySheet card={card} wallet={wallet} />
      <AutoReloadSheet card={card} wallet={wallet} />
    </section>
  )
}
