import type { ReactElement } from 'react'
import type { SsoIssuer } from '#client/shared/account'
import { TextField } from '#client/ui/field'
import { Icon } from '#client/ui/icon'
import { usePage } from '../../context.js'
import { ConsoleLayout } from '../../layouts/console.js'
import { Confirm } from '../../ui/confirm.js'
import { ErrorSummary } from '../../ui/error-summary.js'
import { IntegrationsHeader } from './header.js'

export interface IssuerForm {
  values: Partial<Omit<SsoIssuer, 'id'>>
  errors?: Record<string, string>
}

interface Props {
  issuers: SsoIssuer[]
  editing?: SsoIssuer
  form?: IssuerForm
}

export function SsoPage({ issuers, editing, form }: Props): ReactElement {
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
              <a className="link" href={`/admin/sso/${id}`} aria-label={words.editOne(name)}>
                {words.edit}
              </a>
            </div>
          ))}
          <Editor editing={editing} {...(form ?? { values: editing ?? { audience: publicUrl } })} />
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

function Editor({ editing, values, errors = {} }: IssuerForm & Pick<Props, 'editing'>): ReactElement {
  const { t } = usePage()
  const words = t.sso
  const field = (name: keyof IssuerForm['values']) => ({
    name,
    label: words[name],
    defaultValue: values[name] ?? '',
    error: errors[name],
  })
  return (
    <form className="card stack" method="post">
      <h2>{editing ? words.editOne(editing.name) : words.add}</h2>
      <ErrorSummary errors={errors} />
      <TextField {...field('name')} required />
      <TextField {...field('issuer')} required />
      <TextField {...field('audience')} required />
      <TextField
        name="secret"
        type="password"
        label={words.secret}
        hint={editing && !editing.jwksUrl ? words.secretKept : words.secretHint}
        error={errors.secret}
        autoComplete="new-password"
      />
      <TextField {...field('jwksUrl')} type="url" hint={words.jwksHint} />
      <div className="actions">
        <button type="submit" className="button">
          {t.console.save}
        </button>
        {editing && (
          <a className="button button--quiet" href="/admin/sso">
            {words.cancel}
          </a>
        )}
      </div>
    </form>
  )
}
