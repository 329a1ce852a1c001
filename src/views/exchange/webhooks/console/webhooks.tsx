import type { ReactElement } from 'react'
import { EVENT_TYPES, type Webhook } from '#model/integrations'
import type { Paged } from '#model/paged'
import { usePage } from '#views/context'
import { ConsoleLayout, ConsolePage } from '#views/layouts/console'
import { ButtonLink } from '#views/ui/button'
import { Confirm } from '#views/ui/confirm'
import { List } from '#views/ui/console/list'
import { Tag } from '#views/ui/console/tag'
import { Checks, Switch, Text } from '#views/ui/editor/controls'
import { DraftForm } from '#views/ui/editor/draft-form'
import { IntegrationsHeader } from '../../integrations-header.js'
import { webhookPath } from './deliveries.js'

export function WebhookListPage({ found }: { found: Paged<Webhook> }): ReactElement {
  const words = usePage().t.integrations.webhooks
  return (
    <ConsoleLayout title={words.title}>
      <IntegrationsHeader>
        <ButtonLink href="/admin/webhooks/new" label={words.add} />
      </IntegrationsHeader>
      <List
        words={words}
        found={found}
        getHref={({ id }) => webhookPath(id)}
        columns={[
          { label: words.url, cell: ({ url }) => <span className="message">{url}</span> },
          { label: words.events, cell: ({ eventTypes }) => eventTypes.join(', ') },
          {
            label: words.state,
            cell: ({ isOn }) => <Tag tone={isOn ? 'good' : 'warning'}>{isOn ? words.on : words.off}</Tag>,
          },
        ]}
      />
    </ConsoleLayout>
  )
}

/** A new webhook has no `id`. */
export function WebhookFormPage({ id }: { id?: string }): ReactElement {
  const { t } = usePage()
  const words = t.integrations.webhooks
  const title = id ? words.edit : words.add
  return (
    <ConsolePage title={title} back={{ href: '/admin/webhooks', label: words.title }}>
      <div className="stack measure">
        <DraftForm labels={{ url: words.url, eventTypes: words.events, isOn: words.isOn }} isCard>
          <Text name="url" type="url" required />
          <Checks name="eventTypes" choices={EVENT_TYPES.map((type) => [type, type])} hints={words.types} />
          <Switch name="isOn" />
        </DraftForm>
        {id && <Confirm id="remove" action={`${webhookPath(id)}/remove`} {...words.remove} />}
      </div>
    </ConsolePage>
  )
}
