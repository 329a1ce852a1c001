import type { ReactElement } from 'react'
import { isCoupon, type OfferReport } from '#model/offers'
import type { Paged } from '#model/paged'
import { usePage } from '#views/context'
import { ConsolePage } from '#views/layouts/console'
import { ButtonLink } from '#views/ui/button'
import { List } from '#views/ui/console/list'
import { Tag } from '#views/ui/console/tag'
import { benefitText } from '../offer-words.js'

export function OfferListPage({ found }: { found: Paged<OfferReport> }): ReactElement {
  const page = usePage()
  const words = page.t.offerConsole
  const { columns } = words
  const title = page.t.console.nav.offers
  const kinds = Object.fromEntries(Object.entries(words.kinds).map(([kind, { title }]) => [kind, title]))
  return (
    <ConsolePage title={title} lead={words.lead} actions={<ButtonLink href="/admin/offers/new" label={words.add} />}>
      <List
        words={{ ...words, title }}
        found={found}
        filters={[
          { name: 'kind', label: columns.kind, choices: kinds },
          { name: 'status', label: columns.status, choices: words.statuses },
        ]}
        getHref={({ offer }) => `/admin/offers/${offer.id}`}
        columns={[
          { label: columns.offer, cell: ({ offer }) => offer.title },
          { label: columns.code, cell: ({ offer }) => <code>{offer.code}</code> },
          { label: columns.gives, cell: ({ offer }) => benefitText(page, offer) },
          { label: columns.reach, cell: ({ offer }) => words.reaches[offer.reach] },
          {
            label: columns.taken,
            isFigure: true,
            cell: ({ offer, uses, members }) => (isCoupon(offer) ? uses : members).toLocaleString(page.locale),
          },
          { label: columns.status, cell: ({ status }) => <StatusTag status={status} /> },
        ]}
      />
    </ConsolePage>
  )
}

export function StatusTag({ status }: Pick<OfferReport, 'status'>): ReactElement {
  const { statuses } = usePage().t.offerConsole
  return <Tag tone={status === 'live' ? 'good' : 'plain'}>{statuses[status]}</Tag>
}
