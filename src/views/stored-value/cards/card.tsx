import type { ReactElement } from 'react'
import { type CardActivity, receiptPath } from '#model/card'
import { usePage } from '#views/context'
import { surcharge, when } from '#views/format'
import { AccountLayout } from '#views/layouts/account'
import { StatementRow } from '#views/sales/history/statement-row'
import { BackLink } from '#views/ui/back-link'
import type { IconName } from '#views/ui/icon'
import { CardHero } from './card-hero.js'
import { cardName } from './labels.js'
import { ManageCard } from './manage-card.js'
import type { CardProps } from './wallet.js'

const ICONS: Record<CardActivity['kind'], IconName> = {
  import: 'card',
  adjustment: 'edit',
  reload: 'plus',
  auto_reload: 'refresh',
  transfer: 'swap',
  replacement: 'shield',
  order: 'cup',
  tip: 'heart',
  refund: 'receipt',
  gift: 'gift',
  gift_merge: 'gift',
  gift_void: 'gift',
  chargeback: 'alert',
  chargeback_return: 'refresh',
  load_refund: 'receipt',
  counter_sale: 'store',
  till_reload: 'plus',
  till_activation: 'card',
  till_cash_out: 'wallet',
  till_void: 'receipt',
}

export function CardPage({
  card,
  wallet,
  activity,
  timeZone,
}: CardProps & { activity: CardActivity[]; timeZone: string }): ReactElement {
  const page = usePage()
  const words = page.t.cards
  return (
    <AccountLayout title={cardName(page, card)}>
      <div>
        <BackLink href="/account/cards" label={words.title} />
        <h1>{cardName(page, card)}</h1>
      </div>
      <CardHero card={card} wallet={wallet} />
      <div className="columns">
        <section className="card stack">
          <h2>{words.activity.title}</h2>
          {activity.length === 0 && <p className="fine-print">{words.activity.none}</p>}
          <ul className="statement">
            {activity.map(({ id, kind, amountCents, at, storeName, receiptId }) => (
              <StatementRow
                key={id}
                icon={ICONS[kind]}
                title={kind === 'order' && !receiptId ? words.activity.held : words.activity.kinds[kind]}
                details={[when(page, 'date', at, timeZone), storeName]}
                amount={surcharge(page, amountCents, card.currency)}
                isCredit={amountCents > 0}
                href={receiptId ? receiptPath(receiptId) : undefined}
              />
            ))}
          </ul>
        </section>
        <ManageCard card={card} wallet={wallet} />
      </div>
    </AccountLayout>
  )
}
