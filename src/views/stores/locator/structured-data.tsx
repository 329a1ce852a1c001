import type { ReactElement } from 'react'
import { type DayHours, type Store, storePath } from '#model/store'
import { usePage } from '#views/context'

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']
const MINUTES_A_DAY = 1440

interface Props {
  store: Store
  week: DayHours[]
  amenities: { name: string }[]
}

/** The store in schema.org's terms, for search engines. A data block is never run, so the policy allows it. */
export function StructuredData({ store, week, amenities }: Props): ReactElement {
  const { brand, publicUrl } = usePage()
  const data = {
    '@context': 'https://schema.org',
    '@type': 'CafeOrCoffeeShop',
    name: store.name,
    brand: { '@type': 'Brand', name: brand.name },
    branchCode: store.storeNumber,
    url: publicUrl + storePath(store),
    hasMenu: `${publicUrl}/menu`,
    telephone: store.phone || undefined,
    address: {
      '@type': 'PostalAddress',
      streetAddress: store.address,
      addressLocality: store.city,
      addressRegion: store.region,
      postalCode: store.postalCode,
      addressCountry: store.country,
    },
    geo: { '@type': 'GeoCoordinates', latitude: store.latitude, longitude: store.longitude },
    openingHoursSpecification: week.flatMap(buildOpeningHours),
    amenityFeature: amenities.map(({ name }) => ({ '@type': 'LocationFeatureSpecification', name, value: true })),
  }
  return <script type="application/ld+json">{JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
}

/** By its conventions a closed holiday is 00:00 to 00:00, and a day that ends at midnight closes at 23:59. */
function buildOpeningHours({ date, times, isHoliday }: DayHours): object[] {
  const day = new Date(date)
  const isoDate = day.toISOString().slice(0, 10)
  const clock = (minutes: number): string => new Date(minutes * 60_000).toISOString().slice(11, 16)
  return (isHoliday && times.length === 0 ? [{ from: 0, to: 0 }] : times).map(({ from, to }) => ({
    '@type': 'OpeningHoursSpecification',
    ...(isHoliday ? { validFrom: isoDate, validThrough: isoDate } : { dayOfWeek: WEEKDAYS[day.getUTCDay()] }),
    opens: clock(from),
    closes: clock(to === MINUTES_A_DAY ? to - 1 : to),
  }))
}
