import type { ReactElement } from 'react'
import type { ConnectedApp } from '#model/oauth'
import { usePage } from '#views/context'
import { when } from '#views/format'
import { SettingsFrame } from '#views/operations/privacy/frame'
import { TextButton } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { MemberForm } from '#views/ui/form'
import { AppPicture } from './app-picture.js'

export function ConnectedAppsPage({ apps }: { apps: ConnectedApp[] }): ReactElement {
  const page = usePage()
  const words = page.t.oauth
  return (
    <SettingsFrame title={words.apps.title}>
      {apps.length === 0 && <EmptyState title={words.apps.none} text={words.apps.lead} />}
      {apps.map(({ clientId, name, imageUrl, scopes, connectedAt }) => (
        <MemberForm key={clientId} className="card place">
          <AppPicture imageUrl={imageUrl} />
          <div>
            <h2>{name}</h2>
            <p>{scopes.map((scope) => words.scopes[scope]).join(' · ')}</p>
            <p>{words.apps.since(when(page, 'date', connectedAt, 'UTC'))}</p>
          </div>
          <TextButton
            name="clientId"
            value={clientId}
            aria-label={words.apps.disconnectLabel(name)}
            label={words.apps.disconnect}
          />
        </MemberForm>
      ))}
    </SettingsFrame>
  )
}
