import type { ReactElement } from 'react'
import { describeAge, type OffsiteCopies } from '#model/operations'
import { usePage } from '#views/context'

/** How old the newest copy off this machine is, and what to do about it. */
export function OffsiteStatus({ state, ageMs, needsReplica, problem }: OffsiteCopies): ReactElement {
  const words = usePage().t.operations.offsite
  const advice = state === 'current' && !needsReplica ? words.onPostgres : words.advice[state]
  return (
    <>
      <p>
        <strong>{ageMs === null ? words.none : words.age(describeAge(ageMs))}</strong> {advice}
      </p>
      {problem && <p className="field__error">{problem}</p>}
    </>
  )
}
