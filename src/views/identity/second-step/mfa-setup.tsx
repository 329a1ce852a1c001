import type { ComponentProps, ReactElement } from 'react'
import { MFA_PATH } from '#model/account'
import { usePage } from '#views/context'
import type { Problem } from '#views/messages/index'
import { ButtonLink, TextLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { TextField } from '#views/ui/field'
import { MemberForm } from '#views/ui/form'
import { QrCode } from '#views/ui/qr-code'
import { CodeField, useProblems } from '../accounts/fields.js'
import { Subpage } from '../accounts/frames.js'

function SetupPage(props: ComponentProps<typeof Subpage>): ReactElement {
  return <Subpage back={{ href: MFA_PATH, label: usePage().t.mfa.title }} {...props} />
}

interface PhoneProps {
  verb: 'add' | 'edit'
  phone?: string
  problem?: Problem
}

export function PhonePage({ verb, phone, problem }: PhoneProps): ReactElement {
  const words = usePage().t.mfa.phone
  return (
    <SetupPage title={words[verb]}>
      <MemberForm {...useProblems(problem)} submit={words.submit} noValidate>
        <TextField
          name="phoneNumber"
          type="tel"
          label={words.label}
          hint={words.hint}
          defaultValue={phone}
          autoComplete="tel-national"
          maxLength={30}
          required
        />
      </MemberForm>
      <Callout icon="info">{words.risk}</Callout>
    </SetupPage>
  )
}

interface AuthenticatorProps {
  secret: string
  uri: string
  drawing: string
  problem?: Problem
}

export function AuthenticatorPage({ secret, uri, drawing, problem }: AuthenticatorProps): ReactElement {
  const { t } = usePage()
  const words = t.mfa.app
  return (
    <SetupPage title={words.title} lead={words.scan}>
      <MemberForm {...useProblems(problem)} submit={t.secondStep.verify}>
        <div className="actions pairing">
          <QrCode drawing={drawing} label={words.qrLabel} />
          <div>
            <p className="fine-print">{words.orType}</p>
            <code className="secret">{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
            <TextLink href={uri} label={words.open} />
          </div>
        </div>
        <CodeField />
      </MemberForm>
    </SetupPage>
  )
}

export function RecoveryCodesPage({ codes }: { codes: string[] }): ReactElement {
  const words = usePage().t.mfa.recovery
  const file = `data:text/plain,${encodeURIComponent(`${codes.join('\n')}\n`)}`
  return (
    <SetupPage title={words.saveTitle} lead={words.saveLead}>
      <ul className="card recovery-codes">
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <div className="actions">
        <ButtonLink href={MFA_PATH} label={words.done} />
        <ButtonLink href={file} download={words.fileName} icon="download" label={words.download} look="quiet" />
      </div>
    </SetupPage>
  )
}
