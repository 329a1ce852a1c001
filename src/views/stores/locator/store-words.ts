import { getDistanceUnit } from '#model/locator'
import {
  type DayHours,
  type Feature,
  hasFeature,
  isPaused,
  isReady,
  type Store,
  type StoreStanding,
} from '#model/store'
import type { Site } from '#views/context'
import { untilText, when } from '#views/format'

const MINUTE_MS = 60_000
const MINUTES_A_DAY = 1440

export interface ScheduleDay {
  dayFormatted: string
  hoursFormatted: string
  holidayFormatted: string | null
}

// A chain's stores share a few timetables, and formatting times is most of what a search would cost.
const schedules = new WeakMap<DayHours[], { site: Site; days: ScheduleDay[] }>()
const distanceFormats = new Map<string, Intl.NumberFormat>()

export function addressLines({ t }: Site, { address, city, region, postalCode }: Store): string[] {
  return [address, t.stores.locality(city, region, postalCode)].filter(Boolean)
}

export function distanceText({ locale }: Site, distance: number): string {
  const format =
    distanceFormats.get(locale) ??
    new Intl.NumberFormat(locale, {
      style: 'unit',
      unit: getDistanceUnit(locale),
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    })
  distanceFormats.set(locale, format)
  return format.format(distance)
}

export function buildSchedule(site: Site, week: DayHours[]): ScheduleDay[] {
  const known = schedules.get(week)
  if (known?.site === site) return known.days

  const words = site.t.stores.hours
  const time = (minutes: number): string => when(site, 'time', minutes * MINUTE_MS, 'UTC')
  const span = ({ from, to }: DayHours['times'][number]): string =>
    from === 0 && to === MINUTES_A_DAY ? site.t.stores.status.always_open : words.span(time(from), time(to))
  const days = week.map(({ date, times, isHoliday }, index) => ({
    dayFormatted: [words.today, words.tomorrow][index] ?? when(site, 'weekday', date, 'UTC'),
    hoursFormatted: times.map(span).join(', ') || site.t.stores.status.closed,
    holidayFormatted: isHoliday ? words.holiday : null,
  }))
  schedules.set(week, { site, days })
  return days
}

export function listAmenities(features: Feature[], standing: StoreStanding): { code: string; name: string }[] {
  return features
    .filter((feature) => feature.public && hasFeature(standing, feature.code))
    .map(({ code, name }) => ({ code, name }))
}

/** What a customer should know before choosing the store. That it is closed is in its status. */
export function listWarnings(site: Site, standing: StoreStanding, now: number): { code: string; label: string }[] {
  const { store, problem } = standing
  const words = site.t.stores.warnings
  if (isPaused(store, now))
    return [{ code: 'PAUSED', label: words.paused(untilText(site, store.pausedUntil, store.timeZone, now)) }]
  if (!isReady(standing) && problem?.code !== 'STORE_CLOSED')
    return [{ code: 'NO_MOBILE_ORDERING', label: words.noMobileOrders }]
  return [
    ...(problem?.code === 'ACCOUNT_REQUIRED' ? [{ code: 'ACCOUNT_REQUIRED', label: words.membersOnly }] : []),
    ...(store.cardsOnly ? [{ code: 'CARDS_ONLY', label: words.cardsOnly }] : []),
  ]
}
