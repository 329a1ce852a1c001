import type { ReactElement } from 'react'
import type { StaffAction } from '#client/shared/activity'
import type { Paged } from '#client/shared/paged'
import { usePage } from '../../context.js'
import { when } from '../../format.js'
import { ConsoleLayout } from '../../layouts/console.js'
import { List } from '../ui/list.js'
import { Tag } from '../ui/tag.js'
import { ActivityHeader } from './activity-header.js'

export function ActivityPage({ found }: { found: Paged<StaffAction> }): ReactElement {
  const page = usePage()
  const { log: words, actions } = page.t.activity
  const any = { '': page.t.console.lists.any }
  const byName = Object.values(actions)
    .sort()
    .map((name) => [name, name])
  return (
    <ConsoleLayout title={words.title}>
      <ActivityHeader />
      <List
        label={words.title}
        found={found}
        search={words.search}
        filters={[
          { name: 'action', label: words.what, choices: { ...any, ...Object.fromEntries(byName) } },
          { name: 'outcome', label: words.outcome, choices: { ...any, ...words.outcomes } },
        ]}
        empty={words.empty}
        keyOf={({ id }) => id}
        columns={[
          {
            label: words.what,
            cell: ({ action, details }) => (
              <>
                {actions[action] ?? action}
                <small className="message">
                  {Object.entries(details)
                    .map(([name, value]) => `${name}: ${value}`)
                    .join(' · ')}
                </small>
              </>
            ),
          },
          {
            label: words.who,
            cell: ({ actor, ip }) => (
              <>
                {actor}
                <small>{ip}</small>
              </>
            ),
          },
          { label: words.when, cell: ({ at }) => when(page, 'dateTime', at, 'UTC') },
          {
            label: words.outcome,
            cell: ({ outcome }) => <Tag tone={outcome === 'done' ? 'plain' : 'warning'}>{words.outcomes[outcome]}</Tag>,
          },
        ]}
      />
    </ConsoleLayout>
  )
}
