import type { ReactElement } from 'react'
import type { Partner } from '#model/partners'
import { usePage } from '#views/context'
import { TextField } from '#views/ui/field'
import { Question } from './bank.js'

export function SandboxPartnerPage({ partner, number }: { partner: Partner; number: string }): ReactElement {
  const words = usePage().t.partners.sandbox
  return (
    <Question title={words.title(partner.name)} question={words.question} note={words.note(partner.name)}>
      <TextField name="number" label={words.number} defaultValue={number} maxLength={40} />
    </Question>
  )
}
