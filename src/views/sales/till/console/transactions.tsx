import type { ReactElement } from 'react'
import type { Paged } from '#model/paged'
import type { Store } from '#model/store'
import { isVoidable, receiptPath, type TillTransaction } from '#model/till'
import { usePage } from '#views/context'
import { money, when } from '#views/format'
import { ConsoleLayout } from '#views/layouts/console'
import { List } from '#views/ui/console/list'
import { TillHeader, VoidButton } from './parts.js'

interface Props {
  store: Store
  found: Paged<TillTransaction>
  now: number
}

export function TransactionsPage({ store, found, now }: Props): ReactElement {
  const page = usePage()
  const words = page.t.till
  const { columns } = words
  return (
    <ConsoleLayout title={words.at(store.name)}>
      <TillHeader store={store} />
      <List
        words={{ ...words, title: words.tabs.transactions }}
        found={found}
        filters={[{ name: 'kind', label: columns.kind, choices: words.kinds }]}
        columns={[
          { label: columns.when, cell: ({ createdAt }) => when(page, 'dateTime', createdAt, store.timeZone) },
          { label: columns.kind, cell: (row) => <a href={receiptPath(row)}>{words.kinds[row.kind]}</a> },
          { label: columns.card, cell: ({ lastFour }) => `…${lastFour}` },
          {
            label: columns.amount,
            isFigure: true,
            cell: (row) => row.rewardTitle ?? money(page, row.amountCents, row.currency),
          },
          { label: columns.balance, isFigure: true, cell: (row) => money(page, row.balanceCents, row.currency) },
          {
            label: columns.state,
            cell: (row) => (isVoidable(row, now) ? <VoidButton transaction={row} /> : row.isVoided && words.voided),
          },
        ]}
      />
    </ConsoleLayout>
  )
}
