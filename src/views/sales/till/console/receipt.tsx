import type { ReactElement } from 'react'
import type { Store } from '#model/store'
import { type TillTransaction, tillPath } from '#model/till'
import { usePage } from '#views/context'
import { money, when } from '#views/format'
import { ConsoleLayout } from '#views/layouts/console'
import { Button } from '#views/ui/button'
import { PageHeader } from '#views/ui/console/page-header'
import { Definitions } from '#views/ui/definitions'

/** What a customer takes away from the counter, as it will print. */
export function ReceiptPage({ store, done }: { store: Store; done: TillTransaction }): ReactElement {
  const page = usePage()
  const words = page.t.till
  const { kind, currency, taxCents, stars, starsChange } = done
  const rows = [
    { label: words.kinds[kind], value: done.rewardTitle ?? money(page, done.amountCents, currency) },
    taxCents > 0 && { label: words.receipt.tax, value: money(page, taxCents, currency) },
    { label: words.columns.balance, value: money(page, done.balanceCents, currency) },
    starsChange !== 0 && { label: words.stars, value: page.t.history.stars(starsChange) },
    stars !== null && { label: words.receipt.stars, value: stars },
  ].filter((row) => row !== false)
  return (
    <ConsoleLayout title={words.receipt.title}>
      <PageHeader title={words.receipt.title} back={{ href: tillPath(store.storeNumber), label: words.at(store.name) }}>
        <Button type="button" data-print icon="print" label={page.t.board.print} className="needs-script" />
      </PageHeader>
      <div className="actions printout">
        <article className="ticket">
          <div>
            <h2>{page.brand.name}</h2>
            <p>{store.name}</p>
            <p className="fine-print">{[store.address, store.city].filter(Boolean).join(', ')}</p>
            <p className="fine-print">{when(page, 'dateTime', done.createdAt, store.timeZone)}</p>
          </div>
          <strong>{words.ending(done.lastFour)}</strong>
          <Definitions rows={rows} rowClassName="spread" />
          {done.isVoided && <strong>{words.voided}</strong>}
          <small>{done.id}</small>
        </article>
      </div>
    </ConsoleLayout>
  )
}
