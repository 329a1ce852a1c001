import type { ReactElement } from 'react'
import type { TroubledJob } from '#client/shared/activity'
import type { Paged } from '#client/shared/paged'
import { usePage } from '../../context.js'
import { when } from '../../format.js'
import { ConsoleLayout } from '../../layouts/console.js'
import { List } from '../ui/list.js'
import { PageHeader } from '../ui/page-header.js'
import { PostButton } from '../ui/post-button.js'
import { Tag } from '../ui/tag.js'

const RETRY = '/admin/jobs/retry'

export function JobsPage({ found }: { found: Paged<TroubledJob> }): ReactElement {
  const page = usePage()
  const words = page.t.activity.jobs
  return (
    <ConsoleLayout title={words.title}>
      <PageHeader title={words.title}>
        {found.rows.length > 0 && <PostButton action={RETRY} label={words.retryAll} />}
      </PageHeader>
      <List
        label={words.title}
        found={found}
        search={words.search}
        filters={[{ name: 'status', label: words.state, choices: { '': page.t.console.lists.any, ...words.states } }]}
        empty={words.empty}
        keyOf={({ id }) => id}
        columns={[
          {
            label: words.job,
            cell: ({ kind, lastError }) => (
              <>
                {kind}
                <small className="message">{lastError}</small>
              </>
            ),
          },
          { label: words.attempts, cell: ({ attempts }) => attempts, isFigure: true },
          {
            label: words.state,
            cell: ({ status, runAt }) =>
              status === 'failed' ? (
                <Tag tone="warning">{words.states.failed}</Tag>
              ) : (
                words.nextTry(when(page, 'dateTime', runAt, 'UTC'))
              ),
          },
          {
            label: words.retry,
            isAction: true,
            cell: ({ id }) => <PostButton action={RETRY} label={words.retryNow} name="jobId" value={id} isSmall />,
          },
        ]}
      />
    </ConsoleLayout>
  )
}
