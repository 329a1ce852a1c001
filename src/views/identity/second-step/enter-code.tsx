import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import type { Problem } from '#views/messages/index'
import { TextButton } from '#views/ui/button'
import { Form } from '#views/ui/form'
import { CodeField } from '../accounts/fields.js'
import { Subpage } from '../accounts/frames.js'

interface Props {
  sentTo: string
  /** The form that asked for the code, and what it held. */
  again: { action: string; name: string; value: string }
  problem?: Problem
}

/** Proves a new email address or phone number. */
export function EnterCodePage({ sentTo, again: { action, ...field }, problem }: Props): ReactElement {
  const { t } = usePage()
  const words = t.secondStep
  return (
    <Subpage title={words.title} lead={words.sentTo(sentTo)} back={{ href: action, label: words.back }}>
      <Form problem={problem} submit={words.verify}>
        <CodeField autoFocus={!problem} />
      </Form>
      <form method="post" action={action}>
        <input type="hidden" {...field} />
        <TextButton label={words.resend} />
      </form>
    </Subpage>
  )
}
