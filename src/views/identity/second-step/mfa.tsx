import type { ReactElement, ReactNode } from 'react'
import { type Factors, MFA_PATH } from '#model/account'
import { usePage } from '#views/context'
import { when } from '#views/format'
import { Button, ButtonLink, TextButton } from '#views/ui/button'
import { MemberForm } from '#views/ui/form'
import type { IconName } from '#views/ui/icon'
import { IconHeading } from '#views/ui/icon-heading'
import { deviceName } from '../accounts/device-name.js'
import { PasskeyButton, useCanHavePasskeys } from '../accounts/fields.js'
import { Subpage } from '../accounts/frames.js'

export function MfaPage({ factors }: { factors: Factors }): ReactElement {
  const words = usePage().t.mfa
  const { app, phone, recovery } = words
  const { hasApp, phoneLastFour } = factors
  const phoneText = phoneLastFour ? words.maskedPhone(phoneLastFour) : phone.text
  const phoneVerb = phoneLastFour ? 'edit' : 'add'
  const setUp = (step: string, label: string): ReactElement => (
    <ButtonLink href={`${MFA_PATH}/${step}`} label={label} look="quiet" size="small" />
  )
  return (
    <Subpage title={words.title} lead={words.lead}>
      <Passkeys passkeys={factors.passkeys} />
      <Method icon="clock" title={app.title} text={app.text} isOn={hasApp}>
        <MemberForm className="actions" action={`${MFA_PATH}/remove-authenticator`}>
          {setUp('authenticator', hasApp ? app.replace : app.add)}
          {hasApp && <TextButton label={app.remove} />}
        </MemberForm>
      </Method>
      <Method icon="phone" title={phone.title} text={phoneText} isOn={Boolean(phoneLastFour)}>
        <MemberForm className="actions" action={`${MFA_PATH}/remove-phone-number`}>
          {setUp(`${phoneVerb}-phone-number`, phone[phoneVerb])}
          {phoneLastFour && <TextButton label={phone.remove} />}
        </MemberForm>
      </Method>
      {factors.isEnrolled && (
        <Method icon="receipt" title={recovery.title} text={recovery.text(factors.recoveryCodesLeft)}>
          <MemberForm className={undefined} action={`${MFA_PATH}/recovery-codes`}>
            <Button label={recovery.renew} look="quiet" size="small" />
          </MemberForm>
        </Method>
      )}
    </Subpage>
  )
}

function Passkeys({ passkeys }: Pick<Factors, 'passkeys'>): ReactElement {
  const page = usePage()
  const words = page.t.mfa.passkeys
  const canAdd = useCanHavePasskeys()
  return (
    <Method icon="key" title={words.title} text={words.text} isOn={passkeys.length > 0}>
      {passkeys.map(({ id, userAgent, createdAt }) => {
        const device = deviceName(page.t, userAgent)
        return (
          <form key={id} className="spread" method="post" action={`${MFA_PATH}/remove-passkey`}>
            <div>
              <strong>{device}</strong>
              <p className="fine-print">{words.since(when(page, 'date', createdAt, 'UTC'))}</p>
            </div>
            <TextButton name="id" value={id} aria-label={words.removeOne(device)} label={page.t.mfa.remove} />
          </form>
        )
      })}
      {canAdd ? (
        <MemberForm className="actions" action={`${MFA_PATH}/passkeys`}>
          <PasskeyButton verb="create" label={words.add} />
          <p className="fine-print without-script">{words.needsScript}</p>
        </MemberForm>
      ) : (
        <p className="fine-print">{words.needsDomain}</p>
      )}
    </Method>
  )
}

interface MethodProps {
  icon: IconName
  title: string
  text: string
  isOn?: boolean
  children: ReactNode
}

function Method({ icon, title, text, isOn, children }: MethodProps): ReactElement {
  const { t } = usePage()
  return (
    <section className="card stack method">
      <IconHeading icon={icon} title={title} text={text}>
        {isOn && <span className="tag tag--accent">{t.mfa.on}</span>}
      </IconHeading>
      {children}
    </section>
  )
}
