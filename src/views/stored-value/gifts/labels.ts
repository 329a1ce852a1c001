import { type Gift, type GiftOrder, giftPaths } from '#model/gift'
import type { GiftDesign } from '#model/gift-design'
import type { Site } from '#views/context'
import { namedMoney, when } from '#views/format'
import { methodLabel } from '#views/payments/wallet/method-label'

export const designName = ({ t, say }: Site, { art }: GiftDesign): string =>
  'drawing' in art ? t.giftDesigns.drawings[art.drawing] : say(art.name)

export const designUrl = ({ brand }: Site, { art, productNumber }: GiftDesign): string =>
  'drawing' in art ? giftPaths.drawing(productNumber, brand.color) : art.imageUrl

export function zoneName({ locale }: Site, timeZone: string): string {
  const parts = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'longGeneric' }).formatToParts()
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone
}

export function describeArrival(site: Site, { timeZone }: GiftOrder, { state, deliverAt }: Gift): string | null {
  if (state !== 'scheduled' || deliverAt === null) return null
  return site.t.gifts.order.arrives(when(site, 'dateTime', deliverAt, timeZone), zoneName(site, timeZone))
}

export function paidText(site: Site, { totalCents, currency, paidWith, placedAt, timeZone }: GiftOrder): string {
  const date = when(site, 'date', placedAt, timeZone)
  return site.t.gifts.order.paid(namedMoney(site, totalCents, currency), methodLabel(site, paidWith), date)
}

export function formatRecipients({ locale }: Site, { gifts }: GiftOrder): string {
  return new Intl.ListFormat(locale).format(gifts.map((gift) => gift.recipientName))
}
