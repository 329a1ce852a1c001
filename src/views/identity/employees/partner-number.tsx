import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { explain, type Problem } from '#views/messages/index'
import { SettingsFrame } from '#views/operations/privacy/frame'
import { TextButton } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { ErrorSummary } from '#views/ui/error-summary'
import { TextField } from '#views/ui/field'
import { MemberForm } from '#views/ui/form'
import { Submit } from '#views/ui/submit'

interface Props {
  number: string | null
  typed?: string
  problem?: Problem
}

export function PartnerNumberPage({ number, typed, problem }: Props): ReactElement {
  const { t } = usePage()
  const words = t.partnerNumber
  const error = problem && explain(t, problem)
  const remove = (
    <MemberForm className={undefined} action="/account/personal/partner/remove">
      <TextButton label={words.remove} />
    </MemberForm>
  )
  return (
    <SettingsFrame title={words.title} back={{ href: '/account/personal', label: t.accountNav.personal }}>
      <ErrorSummary errors={error ? { partnerNumber: error } : {}} />
      {number && (
        <Callout icon="check" action={remove}>
          {words.current(number)}
        </Callout>
      )}
      <MemberForm action="/account/personal/partner">
        <TextField
          name="partnerNumber"
          label={words.title}
          hint={words.hint}
          error={error}
          defaultValue={typed}
          autoComplete="off"
          maxLength={30}
          required
        />
        <Submit label={t.privacy.save} />
      </MemberForm>
    </SettingsFrame>
  )
}
