import type { ReactElement } from 'react'
import { usePage } from '../../context.js'
import type { Messages } from '../../messages/index.js'

/** Each season's first day, as month × 100 + day. */
const SEASONS: [number, keyof Messages['feed']['seasons']][] = [
  [101, 'holiday'],
  [103, 'winter'],
  [121, 'default'],
  [122, 'backTo'],
  [520, 'summerOne'],
  [708, 'summerTwo'],
  [827, 'autumnOne'],
  [916, 'autumnTwo'],
  [1107, 'holiday'],
]

/** Without a clock that we know to be theirs, no time of day is named. */
export function Greeting({ now, timeZone }: { now: number; timeZone: string | null }): ReactElement {
  const { t, member } = usePage()
  const { greetings, seasons } = t.feed
  const part = (options: Intl.DateTimeFormatOptions): number =>
    Number(new Date(now).toLocaleString('en-US', { timeZone: timeZone ?? 'UTC', ...options }))

  const hour = part({ hour: 'numeric', hourCycle: 'h23' })
  const greeting = greetings[timeZone ? (hour < 12 ? 'morning' : hour < 17 ? 'afternoon' : 'evening') : 'anyTime']
  const date = part({ month: 'numeric' }) * 100 + part({ day: 'numeric' })
  const season: { member: string; guest?: string } =
    seasons[SEASONS.findLast(([from]) => from <= date)?.[1] ?? 'default']
  return (
    <header className="greeting">
      <h1>{member ? greeting.named(member.firstName) : greeting.plain}</h1>
      <p>{member ? season.member : (season.guest ?? season.member)}</p>
    </header>
  )
}
