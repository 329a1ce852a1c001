import type { ReactElement } from 'react'
import { EVENT_TYPES, type Webhook } from '#client/shared/integrations'
import type { Paged } from '#client/shared/paged'
import { Checkbox, TextField } from '#client/ui/field'
import { usePage } from '../../context.js'
import { ConsoleLayout } from '../../layouts/console.js'
import { explain, type Problem } from '../../messages/index.js'
import { Confirm } from '../../ui/confirm.js'
import { ErrorSummary } from '../../ui/error-summary.js'
import { Submit } from '../../ui/submit.js'
import { List } from '../ui/list.js'
import { PageHeader } from '../ui/page-header.js'
import { Tag } from '../ui/tag.js'
import { webhookPath } from './deliveries.js'
import { IntegrationsHeader } from './header.js'

export function WebhookListPage({ found }: { found: Paged<Webhook> }): ReactElement {
  const words = usePage().t.integrations.webhooks
  return (
    <ConsoleLayout title={words.title}>
      <IntegrationsHeader>
        <a className="button" href="/admin/webhooks/new">
          {words.add}
        </a>
      </IntegrationsHeader>
      <List
        label={words.title}
        found={found}
        search={words.search}
        empty={words.empty}
        keyOf={({ id }) => id}
        hrefOf={({ id }) => webhookPath(id)}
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

interface FormProps {
  webhook: Omit<Webhook, 'id'> & { id?: string }
  problem?: Problem
}

export function WebhookFormPage({ webhook: { id, url, eventTypes, isOn }, problem }: FormProps): ReactElement {
  const { t } = usePage()
  const words = t.integrations.webhooks
  const title = id ? words.edit : words.add
  const error = problem && explain(t, problem)
  return (
    <ConsoleLayout title={title}>
      <PageHeader title={title} back={{ href: '/admin/webhooks', label: words.title }} />
      <div className="stack measure">
        <ErrorSummary errors={error ? { url: error } : {}} />
        <form className="card stack" method="post">
          <TextField name="url" type="url" label={words.url} defaultValue={url} error={error} required />
          <fieldset className="checks">
            <legend>{words.events}</legend>
            {EVENT_TYPES.map((type) => (
              <Checkbox
                key={type}
                id={type}
                name="eventTypes"
                value={type}
                label={type}
                hint={words.types[type]}
                defaultChecked={eventTypes.includes(type)}
              />
            ))}
          </fieldset>
          <Checkbox name="isOn" role="switch" label={words.isOn} defaultChecked={isOn} />
          <Submit label={t.console.save} />
        </form>
        {id && <Confirm id="remove" action={`${webhookPath(id)}/remove`} {...words.remove} />}
      </div>
    </ConsoleLayout>
  )
}
