import type { ReactElement } from 'react'
import type { Paged } from '#model/paged'
import { EMAIL_TOPICS, type EmailTopic } from '#model/preferences'
import { usePage } from '#views/context'
import { when } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import type { Problem } from '#views/messages/index'
import { List } from '#views/ui/console/list'
import { ErrorSummary } from '#views/ui/error-summary'
import type { Choices } from '#views/ui/field'
import { Attempt, SelectField, TextAreaField, TextField } from '#views/ui/field'
import { Submit } from '#views/ui/submit'

interface Props {
  sent: Paged<{ id: string; topic: EmailTopic; subject: string; author: string; sentAt: number }>
  typed: { newsletterId: string; topic: EmailTopic; subject: string; text: string }
  errors?: Record<string, string>
  problem?: Problem
}

export function NewslettersPage({ sent, typed, errors, problem }: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.staff.newsletters
  const topics: Choices = EMAIL_TOPICS.map((topic) => [topic, t.privacy.topics[topic].label])
  return (
    <ConsolePage title={t.console.nav.newsletters} lead={words.lead}>
      <ErrorSummary errors={errors} problem={problem} />
      <div className="columns">
        <Attempt value={{ typed, errors }}>
          <form className="card stack" method="post" action="/admin/newsletters" data-draft="newsletter">
            {/* Enter presses a form's first button, and must not write to every subscriber. */}
            <button type="submit" disabled hidden />
            <input type="hidden" name="newsletterId" value={typed.newsletterId} />
            <SelectField name="topic" label={words.topic} choices={topics} />
            <TextField name="subject" label={words.subject} maxLength={150} required />
            <TextAreaField name="text" label={words.text} hint={words.textHint} rows={10} required />
            <Submit label={words.send} />
          </form>
        </Attempt>
        <div className="stack">
          <List
            words={{ ...words, title: words.sent }}
            found={sent}
            columns={[
              { label: words.subject, cell: ({ subject }) => subject },
              { label: words.topic, cell: ({ topic }) => t.privacy.topics[topic].label },
              { label: words.sent, cell: ({ sentAt, author }) => `${when(page, 'date', sentAt, 'UTC')} · ${author}` },
            ]}
          />
        </div>
      </div>
    </ConsolePage>
  )
}
