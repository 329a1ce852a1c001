import { createElement, type ReactElement, type ReactNode } from 'react'
import { localPath } from '#model/paths'
import { usePage } from '#views/context'
import { when } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import { EmptyState } from '#views/ui/empty-state'
import { IconHeading } from '#views/ui/icon-heading'
import { SearchForm } from '#views/ui/search-form'

interface Message {
  id: string
  channel: 'email' | 'sms'
  recipient: string
  subject: string
  text: string
  createdAt: number
}

export function InboxPage({ to, messages }: { to: string; messages: Message[] }): ReactElement {
  const page = usePage()
  const words = page.t.console.inbox
  return (
    <ConsolePage title={words.title} lead={words.lead}>
      <SearchForm action="/sandbox/inbox" name="to" label={words.search} value={to} />
      {messages.length === 0 && <EmptyState title={words.none} text={words.noneHint} />}
      {messages.map(({ id, channel, recipient, subject, text, createdAt }) => (
        <article key={id} className="card stack measure">
          <IconHeading
            icon={channel === 'email' ? 'mail' : 'phone'}
            title={subject || recipient}
            text={`${words.to(recipient)} · ${when(page, 'dateTime', createdAt, 'UTC')} UTC`}
          />
          <p className="message">{linkOwnAddresses(text, page.publicUrl)}</p>
        </article>
      ))}
    </ConsolePage>
  )
}

/** Only this site's addresses become links: the rest of a message may be a customer's own words. */
function linkOwnAddresses(text: string, publicUrl: string): ReactNode[] {
  return text
    .split(/(https?:\/\/\S+)/)
    .map((part, key) =>
      part.startsWith(`${publicUrl}/`)
        ? createElement('a', { key, href: localPath(part.slice(publicUrl.length), '/') }, part)
        : part,
    )
}
