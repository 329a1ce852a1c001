import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { AccountLayout } from '#views/layouts/account'
import { explain, type Problem } from '#views/messages/index'
import { BackLink } from '#views/ui/back-link'
import { TextButton } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { ErrorSummary } from '#views/ui/error-summary'
import { TextField } from '#views/ui/field'
import { ShownTo } from '#views/ui/shown-to'
import { Submit } from '#views/ui/submit'

export function PartnerNumberPage({
  number,
  typed,
  problem,
}: {
  number: string | null
  typed?: string
  problem?: Problem
}): ReactElement {
  const { t } = usePage()
  const words = t.partnerNumber
  const error = problem && explain(t, problem)
  const remove = (
    <form method="post" action="/account/personal/partner/remove">
      <ShownTo />
      <TextButton label={words.remove} />
    </form>
  )
  return (
    <AccountLayout title={words.title}>
      <header>
        <BackLink href="/account/personal" label={t.accountNav.personal} />
        <h1>{words.title}</h1>
      </header>
      <div className="stack measure">
        <ErrorSummary errors={error ? { partnerNumber: error } : {}} />
        {number && (
          <Callout icon="check" action={remove}>
            {words.current(number)}
          </Callout>
        )}
        <form className="card stack" method="post" action="/account/personal/partner">
          <ShownTo />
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
        </form>
      </div>
    </AccountLayout>
  )
}
