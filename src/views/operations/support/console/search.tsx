import type { ReactElement } from 'react'
import type { Paged } from '#model/paged'
import type { Found } from '#model/support'
import { usePage } from '#views/context'
import { money, when } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import { staffOrderPath } from '#views/sales/orders/console/list'
import { staffGiftPath } from '#views/stored-value/gifts/console/orders'
import { List } from '#views/ui/console/list'
import { Tag } from '#views/ui/console/tag'
import { cardFilePath, memberFilePath } from './paths.js'

const PATHS = { member: memberFilePath, card: cardFilePath, order: staffOrderPath, gift: staffGiftPath }

export function SupportSearchPage({ found, timeZone }: { found: Paged<Found>; timeZone: string }): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.support.search
  return (
    <ConsolePage title={t.support.title} lead={words.lead}>
      <List
        words={{ ...words, title: t.support.title, search: words.label }}
        found={found}
        isLookup
        filters={[{ name: 'kind', label: words.kind, choices: words.kinds }]}
        getHref={({ kind, id }) => PATHS[kind](id)}
        columns={[
          { label: words.found, cell: ({ kind, name }) => t.support.names[kind](name) },
          { label: words.kind, cell: ({ kind }) => <Tag>{words.kinds[kind]}</Tag> },
          { label: words.email, cell: ({ email }) => email },
          { label: words.made, cell: ({ at }) => when(page, 'zonedDateTime', at, timeZone) },
          {
            label: t.support.amount,
            isFigure: true,
            cell: ({ amount }) => amount && money(page, amount.cents, amount.currency),
          },
        ]}
      />
    </ConsolePage>
  )
}
