import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { explain, type Messages, type Problem } from '#views/messages/index'
import { Confirm } from '#views/ui/confirm'
import { ErrorSummary } from '#views/ui/error-summary'
import { SelectField, TextField } from '#views/ui/field'
import { Submit } from '#views/ui/submit'

/** An adjustment that was refused, as it was typed. */
export interface AdjustmentAttempt {
  direction: string
  amount: string
  reason: string
  problem: Problem
}

export interface Adjusting {
  requestId: string
  attempt?: AdjustmentAttempt
}

export function AdjustmentForm({ unit, requestId, attempt }: Adjusting & { unit: 'cents' | 'stars' }): ReactElement {
  const { t } = usePage()
  const words = t.support.adjust
  const directions = Object.entries({ add: words.add, take: words.take })
  const error = attempt && explain(t, attempt.problem)
  return (
    <form className="card stack" method="post">
      <h2>{words[unit].title}</h2>
      <ErrorSummary errors={error ? { amount: error } : {}} />
      <input type="hidden" name="requestId" value={requestId} />
      <div className="field-row">
        <SelectField name="direction" label={words.direction} choices={directions} defaultValue={attempt?.direction} />
        <TextField
          name="amount"
          label={words[unit].amount}
          defaultValue={attempt?.amount}
          error={error}
          inputMode="decimal"
          maxLength={10}
          autoComplete="off"
          required
        />
      </div>
      <Reason id="reason" hint={words[unit].reasonHint} typed={attempt?.reason} />
      <Submit label={words[unit].title} />
    </form>
  )
}

type Actions = Messages['support']['actions']
type Asked = { [Name in keyof Actions]: Actions[Name] extends { text: string } ? Name : never }[keyof Actions]

/** A button that asks why before it acts. */
export function SupportAction({ path, name }: { path: string; name: Asked }): ReactElement {
  const { title, text } = usePage().t.support.actions[name]
  return (
    <Confirm id={name} action={`${path}/${name}`} title={title} text={text} confirm={title}>
      <Reason id={`${name}-reason`} />
    </Confirm>
  )
}

function Reason({ id, hint, typed }: { id: string; hint?: string; typed?: string }): ReactElement {
  const label = usePage().t.support.reason
  return (
    <TextField name="reason" {...{ id, label, hint }} defaultValue={typed} maxLength={200} pattern=".*\S.*" required />
  )
}
