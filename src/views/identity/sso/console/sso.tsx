import type { ReactElement } from 'react'
import type { SsoIssuer } from '#model/account'
import { usePage } from '#views/context'
import { IntegrationsHeader } from '#views/exchange/integrations-header'
import { ConsoleLayout } from '#views/layouts/console'
import { TextLink } from '#views/ui/button'
import { Confirm } from '#views/ui/confirm'
import { Text } from '#views/ui/editor/controls'
import { DraftForm } from '#views/ui/editor/draft-form'
import { Icon } from '#views/ui/icon'

interface Props {
  issuers: SsoIssuer[]
  editing?: SsoIssuer
}

export function SsoPage({ issuers, editing }: Props): ReactElement {
  const { t, publicUrl } = usePage()
  const words = t.sso
  return (
    <ConsoleLayout title={words.title}>
      <IntegrationsHeader />
      <p className="fine-print measure">{words.lead}</p>
      <div className="columns">
        <div className="stack">
          {issuers.map(({ id, name, issuer, jwksUrl }) => (
            <div key={id} className="card place">
              <Icon name="key" />
              <div>
                <h2>{name}</h2>
                <p>{`${issuer} · ${jwksUrl ? words.jwksUrl : words.secret}`}</p>
              </div>
              <TextLink href={`/admin/sso/${id}`} aria-label={words.editOne(name)} label={words.edit} />
            </div>
          ))}
          <Editor editing={editing} />
          {editing && <Confirm id="remove" action={`/admin/sso/${editing.id}/remove`} {...words.remove} />}
        </div>
        <section className="card stack">
          <h2>{words.howTitle}</h2>
          <p>{words.how}</p>
          <code className="secret">{words.address(publicUrl)}</code>
          <table className="table">
            <tbody>
              {Object.entries(words.claims).map(([claim, meaning]) => (
                <tr key={claim}>
                  <th scope="row">{claim}</th>
                  <td>{meaning}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      </div>
    </ConsoleLayout>
  )
}

function Editor({ editing }: Pick<Props, 'editing'>): ReactElement {
  const words = usePage().t.sso
  const { name, issuer, audience, secret, jwksUrl } = words
  return (
    <DraftForm labels={{ name, issuer, audience, secret, jwksUrl }} isCard>
      <div className="spread">
        <h2>{editing ? words.editOne(editing.name) : words.add}</h2>
        {editing && <TextLink href="/admin/sso" data-discard label={words.cancel} />}
      </div>
      <Text name="name" required />
      <Text name="issuer" required />
      <Text name="audience" required />
      <Text
        name="secret"
        type="password"
        hint={editing && !editing.jwksUrl ? words.secretKept : words.secretHint}
        autoComplete="new-password"
      />
      <Text name="jwksUrl" type="url" hint={words.jwksHint} />
    </DraftForm>
  )
}
