import type { ReactElement } from 'react'
import type { Store } from '#model/store'
import { receiptPath, type TillTransaction, tillPath } from '#model/till'
import { usePage } from '#views/context'
import { Confirm } from '#views/ui/confirm'
import { PageHeader } from '#views/ui/console/page-header'

export function TillHeader({ store: { name, storeNumber } }: { store: Store }): ReactElement {
  const words = usePage().t.till
  const tabs = [
    { href: tillPath(storeNumber), label: words.tabs.scan },
    { href: `${tillPath(storeNumber)}/transactions`, label: words.tabs.transactions },
  ]
  return <PageHeader title={words.at(name)} tabs={tabs} />
}

export function VoidButton({ transaction }: { transaction: TillTransaction }): ReactElement {
  return <Confirm id={transaction.id} action={`${receiptPath(transaction)}/void`} {...usePage().t.till.voiding} />
}
