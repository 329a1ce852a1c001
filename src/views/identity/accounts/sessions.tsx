import type { ReactElement } from 'react'
import { type Site, usePage } from '#views/context'
import { Button, TextButton } from '#views/ui/button'
import { Icon } from '#views/ui/icon'
import { ShownTo } from '#views/ui/shown-to'
import { deviceName } from './device-name.js'
import { Subpage } from './frames.js'

const MINUTES_IN = { day: 1440, hour: 60, minute: 1 } as const

interface Props {
  sessions: { id: string; userAgent: string; startedAt: number; lastSeenAt: number }[]
  currentId: string
  now: number
}

export function SessionsPage({ sessions, currentId, now }: Props): ReactElement {
  const page = usePage()
  const words = page.t.accountSettings.sessions
  return (
    <Subpage title={words.title} lead={words.lead}>
      <ul className="link-rows">
        {sessions.map(({ id, userAgent, startedAt, lastSeenAt }) => {
          const device = deviceName(page.t, userAgent)
          return (
            <li key={id}>
              <form className="place" method="post">
                <Icon name="phone" />
                <div>
                  <strong>{device}</strong>
                  <p>{words.times(ago(page, now - startedAt), ago(page, now - lastSeenAt))}</p>
                </div>
                {id === currentId ? (
                  <span className="tag">{words.current}</span>
                ) : (
                  <TextButton name="id" value={id} aria-label={words.endOne(device)} label={words.end} />
                )}
              </form>
            </li>
          )
        })}
      </ul>
      {sessions.length > 1 && (
        <form method="post">
          <ShownTo />
          <Button label={words.endOthers} look="quiet" />
        </form>
      )}
    </Subpage>
  )
}

/** Relative, since we don't know the member's time zone. */
function ago({ t, locale }: Site, elapsedMs: number): string {
  const minutes = elapsedMs / 60_000
  const unit = (['day', 'hour', 'minute'] as const).find((each) => minutes >= MINUTES_IN[each])
  if (!unit) return t.accountSettings.sessions.justNow
  return new Intl.RelativeTimeFormat(locale).format(-Math.floor(minutes / MINUTES_IN[unit]), unit)
}
