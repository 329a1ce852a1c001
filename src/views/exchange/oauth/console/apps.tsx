import type { ReactElement } from 'react'
import { type OAuthClient, SCOPES } from '#model/oauth'
import type { Paged } from '#model/paged'
import { usePage } from '#views/context'
import { ConsoleLayout, ConsolePage } from '#views/layouts/console'
import { ButtonLink } from '#views/ui/button'
import { Confirm } from '#views/ui/confirm'
import { CopyField } from '#views/ui/console/copy-field'
import { List } from '#views/ui/console/list'
import { Checks, LongText, Switch, Text } from '#views/ui/editor/controls'
import { DraftForm } from '#views/ui/editor/draft-form'
import { Picture } from '#views/ui/editor/picture'
import { IntegrationsHeader } from '../../integrations-header.js'

export function AppListPage({ found }: { found: Paged<OAuthClient> }): ReactElement {
  const { t } = usePage()
  const words = t.oauthConsole
  return (
    <ConsoleLayout title={t.console.nav.apps}>
      <IntegrationsHeader>
        <ButtonLink href="/admin/apps/new" label={words.add} />
      </IntegrationsHeader>
      <List
        words={{ ...words, title: t.console.nav.apps }}
        found={found}
        getHref={({ clientId }) => `/admin/apps/${clientId}`}
        columns={[
          { label: words.name, cell: ({ name }) => name },
          { label: words.clientId, cell: ({ clientId }) => clientId },
          { label: words.scopes, cell: ({ scopes }) => scopes.join(', ') },
        ]}
      />
    </ConsoleLayout>
  )
}

/** `client` is as it is saved. A new app has none. */
export function AppFormPage({ client }: { client?: OAuthClient }): ReactElement {
  const { t } = usePage()
  const words = t.oauthConsole
  const clientId = client?.clientId
  const labels = { name: words.name, imageFile: words.image, redirectUris: words.redirectUris, scopes: words.scopes }
  const title = clientId ? words.edit : words.add
  return (
    <ConsolePage title={title} back={{ href: '/admin/apps', label: t.console.nav.apps }}>
      <div className="stack measure">
        <DraftForm labels={labels} hasFiles isCard>
          {clientId && <CopyField name="clientId" label={words.clientId} value={clientId} />}
          <Text name="name" maxLength={60} required />
          <Picture name="image" label={words.image} />
          <LongText name="redirectUris" hint={words.redirectUrisHint} />
          <Checks name="scopes" choices={SCOPES.map((scope) => [scope, t.oauth.scopes[scope]])} />
          {!client && <Switch name="isConfidential" {...words.isConfidential} />}
          <Switch name="standardErrors" {...words.standardErrors} />
        </DraftForm>
        {client && (
          <div className="actions">
            {client.isConfidential && (
              <Confirm id="secret" action={`/admin/apps/${clientId}/secret`} {...words.newSecret} />
            )}
            <Confirm id="remove" action={`/admin/apps/${clientId}/remove`} {...words.remove} />
          </div>
        )}
      </div>
    </ConsolePage>
  )
}

interface AppCredentialsProps {
  clientId: string
  clientSecret?: string
}

export function AppCredentialsPage({ clientId, clientSecret }: AppCredentialsProps): ReactElement {
  const { t, publicUrl } = usePage()
  const words = t.oauthConsole
  return (
    <ConsolePage title={words.credentials} back={{ href: '/admin/apps', label: t.console.nav.apps }}>
      <div className="card stack measure">
        <CopyField name="issuer" label={words.issuer} value={publicUrl} />
        <CopyField name="clientId" label={words.clientId} value={clientId} />
        {clientSecret && (
          <CopyField name="clientSecret" label={words.clientSecret} hint={words.shownOnce} value={clientSecret} />
        )}
      </div>
    </ConsolePage>
  )
}
