import type { ReactElement } from 'react'
import type { Factors } from '#model/account'
import { MEMBER_HOME } from '#model/member'
import { usePage } from '#views/context'
import type { Problem } from '#views/messages/index'
import { TextLink } from '#views/ui/button'
import { Dialog } from '#views/ui/dialog'
import { ErrorSummary } from '#views/ui/error-summary'
import { Form } from '#views/ui/form'
import { CodeField, KnownUsername, PasskeyButton, PasswordField } from '../accounts/fields.js'
import { TaskPage } from '../accounts/frames.js'

export interface Challenge {
  factors: Factors
  isTextSent: boolean
  problem?: Problem
}

export function ChallengeDialog(challenge: Challenge): ReactElement {
  const { t, notice } = usePage()
  return (
    <Dialog id="challenge" title={t.secondStep.title} icon="shield" closeLabel={t.secondStep.cancel}>
      {/* The page's own toast is behind the dialog. */}
      <ErrorSummary message={notice?.tone === 'problem' ? notice.text : undefined} />
      <SecondStepForms {...challenge} />
    </Dialog>
  )
}

export function ReauthenticatePage(challenge: Challenge): ReactElement {
  const { t } = usePage()
  const words = t.secondStep
  return (
    <TaskPage icon="shield" title={words.againTitle} lead={words.againLead}>
      {challenge.factors.isEnrolled ? (
        <SecondStepForms {...challenge} />
      ) : (
        <Form className="stack" problem={challenge.problem} submit={words.proceed}>
          <KnownUsername />
          <PasswordField />
        </Form>
      )}
      <TextLink href={MEMBER_HOME} label={words.cancel} />
    </TaskPage>
  )
}

function SecondStepForms({ factors, isTextSent, problem }: Challenge): ReactElement {
  const { t } = usePage()
  const words = t.secondStep
  const { phoneLastFour, hasApp } = factors
  const hasRecovery = factors.recoveryCodesLeft > 0
  const expectsCode = hasApp || isTextSent
  const byPhone = phoneLastFour && (isTextSent ? words.texted : words.canText)(phoneLastFour)
  const lead = hasApp && !isTextSent ? words.fromApp : (byPhone ?? words.withPasskey)

  return (
    <div className="stack second-step">
      <p>{lead}</p>
      <ErrorSummary problem={problem} />
      {factors.passkeys.length > 0 && (
        <form className="stack" method="post">
          <PasskeyButton verb="get" label={words.passkey} />
        </form>
      )}
      {(expectsCode || hasRecovery) && (
        <Form className="stack" submit={words.verify}>
          <CodeField
            hint={hasRecovery ? words.orRecovery : undefined}
            inputMode={hasRecovery ? 'text' : 'numeric'}
            autoFocus={expectsCode && !problem}
          />
        </Form>
      )}
      {phoneLastFour && (
        <form className="stack" method="post">
          <button type="submit" name="sendText" value="on" className={expectsCode ? 'link' : 'button'}>
            {isTextSent ? words.resend : words.sendText}
          </button>
        </form>
      )}
    </div>
  )
}
