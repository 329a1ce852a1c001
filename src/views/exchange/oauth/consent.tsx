import type { ReactElement } from 'react'
import type { OAuthClient, Scope } from '#model/oauth'
import { BrowseLink } from '#views/catalogue/menu/tabs'
import { usePage } from '#views/context'
import { LogoOnlyLayout } from '#views/layouts/focused'
import { Button } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { MemberForm } from '#views/ui/form'
import { Icon, type IconName } from '#views/ui/icon'
import { AppPicture } from './app-picture.js'

const SCOPE_ICONS: Record<Scope, IconName> = { account: 'person', card: 'receipt', payment: 'card', rewards: 'star' }

interface ConsentProps {
  client: OAuthClient
  scopes: Scope[]
  target: string
  email: string
}

export function ConsentPage({ client, scopes, target, email }: ConsentProps): ReactElement {
  const words = usePage().t.oauth
  return (
    <LogoOnlyLayout title={words.title}>
      <h1>{words.title}</h1>
      <MemberForm>
        <div className="place">
          <AppPicture imageUrl={client.imageUrl} />
          <div>
            <h2>{client.name}</h2>
            <p>{new URL(target).host}</p>
          </div>
        </div>
        <p>{words.wouldSee}</p>
        <ul className="stack">
          {scopes.map((scope) => (
            <li key={scope} className="actions">
              <Icon name={SCOPE_ICONS[scope]} />
              <strong>{words.scopes[scope]}</strong>
            </li>
          ))}
        </ul>
        <p className="fine-print">{words.note(email)}</p>
        <div className="field-row">
          <Button name="answer" value="cancel" label={words.cancel} look="quiet" />
          <Button name="answer" value="confirm" label={words.confirm} />
        </div>
      </MemberForm>
    </LogoOnlyLayout>
  )
}

export function ConsentFailedPage(): ReactElement {
  const { t } = usePage()
  return (
    <LogoOnlyLayout title={t.pages.errors.refused}>
      <h1>{t.pages.errors.refused}</h1>
      <Callout tone="problem">{t.problems.AUTHORIZATION_INCOMPLETE}</Callout>
      <p>{t.oauth.failedHint}</p>
      <BrowseLink />
    </LogoOnlyLayout>
  )
}
