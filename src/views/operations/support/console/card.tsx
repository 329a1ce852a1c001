import type { ReactElement } from 'react'
import type { StaffAction } from '#model/activity'
import type { Paged } from '#model/paged'
import type { CardEntry, CardFile } from '#model/support'
import { usePage } from '#views/context'
import { money, surcharge, when } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import { staffOrderPath } from '#views/sales/orders/console/list'
import { Figures } from '#views/ui/console/figures'
import { List } from '#views/ui/console/list'
import { type Adjusting, AdjustmentForm, SupportAction } from './forms.js'
import { FreezeNote } from './freeze-note.js'
import { cardFilePath, memberFilePath } from './paths.js'

interface Props extends Adjusting {
  card: CardFile
  found: Paged<CardEntry>
  freeze?: StaffAction
  timeZone: string
}

export function CardFilePage({ card, found, freeze, timeZone, ...form }: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.support.card
  const { state, owner, currency } = card
  const title = t.support.names.card(card.lastFour)
  const isOpen = ['active', 'frozen', 'blocked', 'account_frozen'].includes(state)
  const kinds = { ...t.cards.activity.kinds, ...words.kinds }
  const action = isOpen && (
    <SupportAction path={cardFilePath(card.id)} name={state === 'blocked' ? 'unblock' : 'block'} />
  )
  const back = owner
    ? { href: memberFilePath(owner.id), label: owner.email }
    : { href: '/admin/support', label: t.support.title }

  return (
    <ConsolePage title={title} lead={owner ? undefined : words.noOwner} back={back} actions={action}>
      {freeze && <FreezeNote lead={`${words.states[state]}.`} freeze={freeze} timeZone={timeZone} />}
      <Figures
        figures={[
          { label: words.balance, value: money(page, card.balanceCents, currency), note: currency },
          { label: t.support.state, value: words.states[state] },
        ]}
      />
      <div className="case-file">
        <section className="stack">
          <h2>{words.entries}</h2>
          <List
            words={{ ...words, title: words.entries }}
            found={found}
            columns={[
              {
                label: t.support.what,
                cell: ({ kind, orderId }) =>
                  orderId ? <a href={staffOrderPath(orderId)}>{kinds[kind]}</a> : kinds[kind],
              },
              {
                label: words.detail,
                cell: ({ reason, storeNumber }) => reason ?? (storeNumber && t.console.boards.number(storeNumber)),
              },
              {
                label: t.support.time,
                cell: (entry) => when(page, 'zonedDateTime', entry.at, entry.timeZone ?? timeZone),
              },
              { label: t.support.amount, isFigure: true, cell: (row) => surcharge(page, row.amountCents, currency) },
            ]}
          />
        </section>
        {isOpen && <AdjustmentForm unit="cents" {...form} />}
      </div>
    </ConsolePage>
  )
}
