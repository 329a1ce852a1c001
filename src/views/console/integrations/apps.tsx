import type { ReactElement } from 'react'
import { type OAuthClient, SCOPES } from '#client/shared/oauth'
import type { Paged } from '#client/shared/paged'
import { Checkbox, Field, TextField } from '#client/ui/field'
import { usePage } from '../../context.js'
import { ConsoleLayout } from '../../layouts/console.js'
import { Confirm } from '../../ui/confirm.js'
import { ErrorSummary } from '../../ui/error-summary.js'
import { Submit } from '../../ui/submit.js'
import { CopyField } from '../ui/copy-field.js'
import { List } from '../ui/list.js'
import { PageHeader } from '../ui/page-header.js'
import { IntegrationsHeader } from './header.js'

export function AppListPage({ found }: { found: Paged<OAuthClient> }): ReactElement {
  const { t } = usePage()
  const words = t.oauthConsole
  return (
    <ConsoleLayout title={t.console.nav.apps}>
      <IntegrationsHeader>
        <a className="button" href="/admin/apps/new">
          {words.add}
        </a>
      </IntegrationsHeader>
      <List
        label={t.console.nav.apps}
        found={found}
        search={words.search}
        empty={{ title: words.none, text: words.lead }}
        keyOf={({ clientId }) => clientId}
        hrefOf={({ clientId }) => `/admin/apps/${clientId}`}
        columns={[
          { label: words.name, cell: ({ name }) => name },
          { label: words.clientId, cell: ({ clientId }) => clientId },
          { label: words.scopes, cell: ({ scopes }) => scopes.join(', ') },
        ]}
      />
    </ConsoleLayout>
  )
}

type Typed = Omit<OAuthClient, 'clientId' | 'imageUrl'> & { clientId?: string }

export function AppFormPage({ client, errors = {} }: { client: Typed; errors?: Record<string, string> }): ReactElement {
  const { t } = usePage()
  const words = t.oauthConsole
  const { clientId } = client
  const title = clientId ? words.edit : words.add
  return (
    <ConsoleLayout title={title}>
      <PageHeader title={title} back={{ href: '/admin/apps', label: t.console.nav.apps }} />
      <div className="stack measure">
        <ErrorSummary errors={errors} />
        <form className="card stack" method="post" encType="multipart/form-data">
          {clientId && <CopyField name="clientId" label={words.clientId} value={clientId} />}
          <TextField
            name="name"
            label={words.name}
            defaultValue={client.name}
            error={errors.name}
            maxLength={60}
            required
          />
          <TextField name="image" type="file" accept="image/*" label={words.image} error={errors.image} />
          <Field
            name="redirectUris"
            label={words.redirectUris}
            hint={words.redirectUrisHint}
            error={errors.redirectUris}
          >
            {(wiring) => <textarea {...wiring} rows={3} defaultValue={client.redirectUris.join('\n')} required />}
          </Field>
          <fieldset id="scopes" className="checks">
            <legend>{words.scopes}</legend>
            {SCOPES.map((scope) => (
              <Checkbox
                key={scope}
                name="scopes"
                id={`scope-${scope}`}
                value={scope}
                label={t.oauth.scopes[scope]}
                defaultChecked={client.scopes.includes(scope)}
              />
            ))}
          </fieldset>
          {!clientId && (
            <Checkbox
              name="isConfidential"
              role="switch"
              {...words.isConfidential}
              defaultChecked={client.isConfidential}
            />
          )}
          <Checkbox
            name="standardErrors"
            role="switch"
            {...words.standardErrors}
            defaultChecked={client.standardErrors}
          />
          <Submit label={t.console.save} />
        </form>
        {clientId && (
          <div className="actions">
            {client.isConfidential && (
              <Confirm id="secret" action={`/admin/apps/${clientId}/secret`} {...words.newSecret} />
            )}
            <Confirm id="remove" action={`/admin/apps/${clientId}/remove`} {...words.remove} />
          </div>
        )}
      </div>
    </ConsoleLayout>
  )
}

export function AppCredentialsPage({
  clientId,
  clientSecret,
}: {
  clientId: string
  clientSecret?: string
}): ReactElement {
  const { t, publicUrl } = usePage()
  const words = t.oauthConsole
  return (
    <ConsoleLayout title={words.credentials}>
      <PageHeader title={words.credentials} back={{ href: '/admin/apps', label: t.console.nav.apps }} />
      <div className="card stack measure">
        <CopyField name="issuer" label={words.issuer} value={publicUrl} />
        <CopyField name="clientId" label={words.clientId} value={clientId} />
        {clientSecret && (
          <CopyField name="clientSecret" label={words.clientSecret} hint={words.shownOnce} value={clientSecret} />
        )}
      </div>
    </ConsoleLayout>
  )
}
