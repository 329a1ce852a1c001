import type { ReactElement } from 'react'
import type { Member } from '#model/member'
import { EMAIL_TOPICS, type Preferences } from '#model/preferences'
import { usePage } from '#views/context'
import { SettingsFrame } from '#views/operations/privacy/frame'
import { Callout } from '#views/ui/callout'
import { Checkbox } from '#views/ui/field'
import { MemberForm } from '#views/ui/form'
import { Submit } from '#views/ui/submit'

interface Props {
  member: Member
  preferences: Preferences
}

export function EmailPreferencesPage({ member, preferences }: Props): ReactElement {
  const words = usePage().t.privacy
  return (
    <SettingsFrame title={words.email.title}>
      {!member.emailConfirmed && <Callout icon="mail">{words.email.unconfirmed}</Callout>}
      <MemberForm>
        <p>{words.email.lead(member.email)}</p>
        {EMAIL_TOPICS.map((topic) => {
          const isBarred = topic === 'personalized' && !preferences.sharing
          const { label, hint } = words.topics[topic]
          return (
            <Checkbox
              key={topic}
              name={topic}
              role="switch"
              label={label}
              hint={isBarred ? words.email.barred : hint}
              defaultChecked={preferences[topic] && !isBarred}
              disabled={isBarred}
            />
          )
        })}
        <Submit label={words.save} />
      </MemberForm>
      <p className="fine-print">{words.email.always}</p>
    </SettingsFrame>
  )
}
