import type { ReactElement } from 'react'
import type { Changes, StaffAction } from '#model/activity'
import type { Paged } from '#model/paged'
import { usePage } from '#views/context'
import { when } from '#views/format'
import { ConsoleLayout } from '#views/layouts/console'
import { List } from '#views/ui/console/list'
import { Tag } from '#views/ui/console/tag'
import { ActivityHeader } from './activity-header.js'

const CHANGES_IN_VIEW = 5

export function ActivityPage({ found, timeZone }: { found: Paged<StaffAction>; timeZone: string }): ReactElement {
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
        getKey={({ id }) => id}
        columns={[
          {
            label: words.what,
            cell: ({ action, details, changes }) => (
              <>
                {actions[action] ?? action}
                <small className="message">
                  {Object.entries(details)
                    .map(([name, value]) => `${name}: ${value}`)
                    .join(' · ')}
                </small>
                {changes && <ChangeList {...changes} />}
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
          { label: words.when, cell: ({ at }) => when(page, 'zonedDateTime', at, timeZone) },
          {
            label: words.outcome,
            cell: ({ outcome }) => <Tag tone={outcome === 'done' ? 'plain' : 'warning'}>{words.outcomes[outcome]}</Tag>,
          },
        ]}
      />
    </ConsoleLayout>
  )
}

function ChangeList({ differences, count }: Changes): ReactElement {
  const words = usePage().t.activity.log
  const items = differences.map(({ field, before, after }) => (
    <li key={field}>
      {`${field}: `}
      {before === undefined ? (
        words.secret
      ) : (
        <>
          <del>{before || words.none}</del> → <ins>{after || words.none}</ins>
        </>
      )}
    </li>
  ))
  return (
    <div className="changes">
      <ul>{items.slice(0, CHANGES_IN_VIEW)}</ul>
      {count > CHANGES_IN_VIEW && (
        <details>
          <summary>{words.more(count - CHANGES_IN_VIEW)}</summary>
          <ul>{items.slice(CHANGES_IN_VIEW)}</ul>
          {count > items.length && <p>{words.notKept(count - items.length)}</p>}
        </details>
      )}
    </div>
  )
}
