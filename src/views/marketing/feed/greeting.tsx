import type { ReactElement } from 'react'
import { TIMES_OF_DAY, timeOfDay } from '#model/time-of-day'
import { when } from '#views/format'
import type { Messages } from '#views/messages/index'
import { usePersonalPage } from '#views/personal-page'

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

export interface CustomerClock {
  timeZone: string
  /** No store has been chosen, so the device's own clock knows better. */
  isGuess: boolean
}

export function Greeting({ now, clock: { timeZone, isGuess } }: { now: number; clock: CustomerClock }): ReactElement {
  const { t, member } = usePersonalPage()
  const { greetings, seasons } = t.feed
  const figures = when({ locale: 'en-US' }, 'figures', now, timeZone)
  const [month = 0, day = 0, hour = 0] = figures.split(/\D+/).map(Number)
  const greetingIn = (time: keyof typeof greetings): string =>
    member ? greetings[time].named(member.firstName) : greetings[time].plain
  const choices = { now, ...Object.fromEntries(TIMES_OF_DAY.map((time) => [time, greetingIn(time)])) }
  const date = month * 100 + day
  const season: { member: string; guest?: string } =
    seasons[SEASONS.findLast(([from]) => from <= date)?.[1] ?? 'default']
  return (
    <header className="greeting">
      <h1 data-greetings={isGuess ? JSON.stringify(choices) : undefined}>{greetingIn(timeOfDay(hour))}</h1>
      <p>{member ? season.member : (season.guest ?? season.member)}</p>
    </header>
  )
}
