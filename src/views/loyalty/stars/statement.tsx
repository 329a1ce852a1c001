import type { ReactElement } from 'react'
import { receiptPath } from '#model/card'
import type { Paged } from '#model/paged'
import { MILLI, type StarEntry, type StatementLine } from '#model/stars'
import { type Site, usePage } from '#views/context'
import { when } from '#views/format'
import { Subpage } from '#views/identity/accounts/frames'
import { PageTurner } from '#views/sales/history/page-turner'
import { StatementRow } from '#views/sales/history/statement-row'
import type { IconName } from '#views/ui/icon'

const ICONS: Record<StarEntry['kind'], IconName> = {
  earned: 'cup',
  bonus: 'star',
  redeemed: 'gift',
  returned: 'refresh',
  reclaimed: 'receipt',
  expired: 'clock',
  adjusted: 'edit',
  withheld: 'alert',
  restored: 'refresh',
}

export function entryText({ t, say }: Site, { id, kind, reason }: StarEntry): string {
  const { kinds, causes } = t.stars.statement
  if (id.startsWith('opening:')) return causes.opening
  if (id.startsWith('inherited:')) return causes.inherited
  if (id.startsWith('partner-transfer:')) return causes.transfer
  return kinds[kind](/^(reclaimed:)?partner:/.test(id) ? causes.partner : say(reason))
}

export function StarStatement({ entries }: { entries: StatementLine[] }): ReactElement {
  const page = usePage()
  const words = page.t.stars.statement
  const figure = (milliStars: number): string => (milliStars / MILLI).toLocaleString(page.locale)

  if (entries.length === 0) return <p className="card fine-print">{words.none}</p>
  return (
    <ul className="card statement">
      {entries.map((entry) => (
        <StatementRow
          key={entry.id}
          icon={ICONS[entry.kind]}
          title={entryText(page, entry)}
          details={[
            when(page, 'date', entry.createdAt, entry.timeZone),
            entry.kind === 'earned' && entry.storeName,
            words.balance(figure(entry.balanceMilli)),
          ]}
          amount={`${entry.milliStars < 0 ? '' : '+'}${figure(entry.milliStars)}`}
          isCredit={entry.milliStars > 0}
          href={entry.receiptId ? receiptPath(entry.receiptId) : undefined}
        />
      ))}
    </ul>
  )
}

export function StatementPage({ rows, page, hasMore }: Paged<StatementLine>): ReactElement {
  const { title, statement } = usePage().t.stars
  return (
    <Subpage title={statement.title} lead={statement.lead} back={{ href: '/account/rewards', label: title }}>
      <StarStatement entries={rows} />
      <PageTurner path="/account/rewards/statement" page={page} hasMore={hasMore} />
    </Subpage>
  )
}
