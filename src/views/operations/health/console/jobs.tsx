import type { ReactElement } from 'react'
import type { TroubledJob } from '#model/activity'
import type { Paged } from '#model/paged'
import { usePage } from '#views/context'
import { when } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import { List } from '#views/ui/console/list'
import { Tag } from '#views/ui/console/tag'
import { PostButton } from '#views/ui/post-button'

const RETRY = '/admin/jobs/retry'

export function JobsPage({ found }: { found: Paged<TroubledJob> }): ReactElement {
  const page = usePage()
  const words = page.t.activity.jobs
  return (
    <ConsolePage
      title={words.title}
      actions={found.rows.length > 0 && <PostButton action={RETRY} label={words.retryAll} />}
    >
      <List
        words={words}
        found={found}
        filters={[{ name: 'status', label: words.state, choices: words.states }]}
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
    </ConsolePage>
  )
}
