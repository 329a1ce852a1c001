import type { ReactElement } from 'react'
import type { Delivery, Webhook } from '#model/integrations'
import type { Paged } from '#model/paged'
import { usePage } from '#views/context'
import { when } from '#views/format'
import { ConsoleLayout } from '#views/layouts/console'
import { ButtonLink } from '#views/ui/button'
import { CopyField } from '#views/ui/console/copy-field'
import { Disclosure } from '#views/ui/console/disclosure'
import { List } from '#views/ui/console/list'
import { PageHeader } from '#views/ui/console/page-header'
import { Tag } from '#views/ui/console/tag'
import { PostButton } from '#views/ui/post-button'

export const webhookPath = (id: string): string => `/admin/webhooks/${encodeURIComponent(id)}`

interface Props {
  webhook: Webhook & { secret: string }
  found: Paged<Delivery>
}

export function DeliveriesPage({ webhook, found }: Props): ReactElement {
  const page = usePage()
  const { deliveries: words, webhooks } = page.t.integrations
  const path = webhookPath(webhook.id)
  return (
    <ConsoleLayout title={words.title}>
      <PageHeader
        title={words.title}
        lead={webhook.isOn ? webhook.url : words.turnedOff(webhook.url)}
        back={{ href: '/admin/webhooks', label: webhooks.title }}
      >
        <PostButton action={`${path}/send`} label={words.test} />
        <ButtonLink href={`${path}/edit`} label={webhooks.edit} />
      </PageHeader>
      <Disclosure title={words.secret} className="more measure">
        <CopyField name="secret" label={words.secretLabel} value={webhook.secret} />
      </Disclosure>
      <List
        words={words}
        found={found}
        filters={[{ name: 'state', label: words.state, choices: words.states }]}
        columns={[
          {
            label: words.event,
            cell: ({ type, body }) => (
              <Disclosure title={type}>
                <small className="message">{body}</small>
              </Disclosure>
            ),
          },
          { label: words.when, cell: ({ createdAt }) => when(page, 'dateTime', createdAt, 'UTC') },
          {
            label: words.state,
            cell: ({ state }) => (
              <Tag tone={state === 'failed' ? 'warning' : state === 'delivered' ? 'good' : 'plain'}>
                {words.states[state]}
              </Tag>
            ),
          },
          { label: words.attempts, cell: ({ attempts }) => attempts, isFigure: true },
          { label: words.answer, cell: ({ lastAnswer }) => lastAnswer },
          {
            label: words.again,
            isAction: true,
            cell: ({ id }) => <PostButton action={`${path}/send`} label={words.resend} name="id" value={id} isSmall />,
          },
        ]}
      />
    </ConsoleLayout>
  )
}
