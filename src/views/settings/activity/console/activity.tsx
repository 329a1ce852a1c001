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
  return (
    <ConsoleLayout title={words.title}>
      <ActivityHeader />
      <List
        words={words}
        found={found}
        filters={[
          { name: 'action', label: words.what, choices: Object.values(actions).sort() },
          { name: 'outcome', label: words.outcome, choices: words.outcomes },
        ]}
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
          { label: words.who, cell: ({ actor }) => actor, note: ({ ip }) => ip },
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
    <div className="changes fine-print">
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
