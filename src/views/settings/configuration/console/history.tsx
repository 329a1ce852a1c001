import type { ReactElement } from 'react'
import type { Paged } from '#model/paged'
import { usePage } from '#views/context'
import { when } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import { List } from '#views/ui/console/list'

const MAX_SHOWN_CHARACTERS = 120

interface Change {
  id: string
  key: string
  before: string
  after: string
  actor: string
  changedAt: number
}

const shortened = (value: string): string =>
  value.length > MAX_SHOWN_CHARACTERS ? `${value.slice(0, MAX_SHOWN_CHARACTERS)}…` : value

export function SettingsHistoryPage({ found }: { found: Paged<Change> }): ReactElement {
  const page = usePage()
  const words = page.t.console.settings
  const { columns } = words
  const labels: Record<string, { label: string }> = Object.assign(
    {},
    ...Object.values(page.t.settings).map(({ keys }) => keys),
  )
  return (
    <ConsolePage title={words.history} back={{ href: '/admin/settings', label: words.title }}>
      <List
        words={{ title: words.history, search: words.searchHistory, empty: { title: words.noHistory } }}
        found={found}
        columns={[
          { label: columns.what, cell: ({ key }) => labels[key]?.label, note: ({ key }) => key },
          { label: columns.before, cell: ({ before }) => shortened(before) },
          { label: columns.after, cell: ({ after }) => shortened(after) },
          { label: columns.who, cell: ({ actor }) => actor },
          { label: columns.when, cell: ({ changedAt }) => when(page, 'dateTime', changedAt, 'UTC') },
        ]}
      />
    </ConsolePage>
  )
}
