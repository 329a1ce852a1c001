const CLOCK = String.raw`(\d{1,2})(?:[:.h]?([0-5]\d)(?::00)?|h)? ?([ap])?`
const RANGE = new RegExp(`^${CLOCK}-${CLOCK}$`)
const NOON = 720
const MIDNIGHT = 1440

/** `7a-5:30p` as `07:00-17:30`. Undefined where it has no meaning, or two. */
export function readRange(written: string): string | undefined {
  const [found, fromHour = '', fromMinute, fromHalf, toHour = '', toMinute, toHalf] = RANGE.exec(written) ?? []
  if (!found) return undefined
  const to = parseMinutes(toHour, toMinute, toHalf)
  const plainFrom = parseMinutes(fromHour, fromMinute, fromHalf)
  if (to === undefined || plainFrom === undefined) return undefined

  const is24Hour = (hour: string): boolean => hour.startsWith('0') || Number(hour) > 12
  let from = plainFrom
  if (toHalf && !fromHalf && !is24Hour(fromHour)) {
    // "7-5pm" can only begin in the morning, but "5-9pm" could begin at either five. Twelve is noon.
    const starts = fromHour === '12' ? [from] : [from, from + NOON].filter((start) => start < (to || MIDNIGHT))
    if (starts.length !== 1) return undefined
    from = starts[0] ?? from
  } else if (!toHalf && !is24Hour(toHour)) {
    // "7-5" and "7am-5" leave the half of the day to the reader.
    const isOnClock = is24Hour(fromHour) ? from < to || from > NOON : Boolean(!fromHalf && toMinute && from < to)
    if (!isOnClock) return undefined
  }
  if (from === MIDNIGHT) return undefined
  return `${formatClock(from)}-${formatClock(to === 0 ? MIDNIGHT : to)}`
}

function parseMinutes(hourText: string, minuteText: string | undefined, half: string | undefined): number | undefined {
  const hour = Number(hourText)
  if (half && hour > 12) return undefined
  const minutes = (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * 60 + Number(minuteText ?? 0)
  return minutes <= MIDNIGHT ? minutes : undefined
}

function formatClock(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':')
}
