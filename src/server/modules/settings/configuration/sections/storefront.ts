import { z } from 'zod'
import { COUNTRIES } from '#model/markets'
import { DAY, HOUR, MINUTE } from '#platform/clock'
import { oneLine } from '#platform/one-line'
import { link, milliseconds, wholeNumber } from '../fields.js'

const brand = {
  brandName: oneLine(60).min(1, 'must not be empty'),
  brandColor: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #8a3b1e')
    .meta({ control: 'color' }),
  brandLogo: z
    .string()
    .regex(/^(\/uploads\/[\w-]+\.webp)?$/, 'must be uploaded on the settings page')
    .meta({ control: 'picture' }),
  brandTagline: oneLine(120),
  customerServicePhone: oneLine(40),
  appDownloadLink: link,
  mobileAppsLandingPageUrl: link,
  commonQuestionsUrl: link,
}

const flags = {
  enableMarriott: z.boolean(),
  enableInAppDelivery: z.boolean(),
  enableMfa: z.boolean(),
  welcomeOverlayEnabled: z.boolean(),
}

const ordering = {
  maximumItemAmount: wholeNumber(1, 200),
  maximumModifierAmount: wholeNumber(1, 200),
  mostRecentOrderStaleAfter: milliseconds(MINUTE, 90 * DAY),
  priceLifetimeSeconds: wholeNumber(30, 3600),
  pickupEstimateMinutes: wholeNumber(1, 60),
  guestPaymentTokenMaxAge: milliseconds(MINUTE, 12 * HOUR),
  tipsOnAllTenders: z.boolean(),
  additionalFeeDescription: oneLine(200),
  productsNotReordered: z.array(oneLine(100).min(1)).max(100),
  featuredUrl: link,
  orderingUrlRoot: link.refine(Boolean, 'must not be empty'),
}

const pickup = {
  enableScheduledOrdering: z.boolean(),
  slotMinutes: wholeNumber(1, 60),
  scheduleAheadMinutes: wholeNumber(5, 240),
  slotCapacityItems: wholeNumber(0, 1000),
  queueLimitItems: wholeNumber(0, 500),
  secondsPerItem: wholeNumber(5, 600),
}

const zoom = wholeNumber(3, 21)

const feature = z.strictObject({
  code: z.string().regex(/^\w{1,20}$/, 'must be up to 20 letters and digits'),
  name: oneLine(60).min(1),
  category: oneLine(60).min(1),
  filterable: z.boolean(),
  public: z.boolean(),
})

const tileUrl = oneLine(500).refine(
  (text) =>
    text === '' ||
    (/^https?:\/\/[^/{}@]+\/\S*$/.test(text) &&
      URL.canParse(text) &&
      ['{z}', '{x}', '{y}'].every((part) => text.includes(part))),
  'must be a web address with {z}, {x} and {y} in its path',
)

const deliveryProvider = z.strictObject({ name: oneLine(60).min(1), url: link.refine(Boolean, 'must not be empty') })

const locator = {
  features: z.array(feature).max(100),
  mapDefaults: z.strictObject({ lat: z.number().min(-90).max(90), lng: z.number().min(-180).max(180), zoom }),
  zoomThreshold: zoom,
  singleLocationZoom: zoom,
  panThreshold: wholeNumber(1, 2000),
  geolocationThreshold: wholeNumber(1, 100_000),
  searchRadius: wholeNumber(1, 500),
  mapTileUrl: tileUrl,
  mapTileAttribution: oneLine(200),
  mapOriginCookieMaxAge: milliseconds(MINUTE, 365 * DAY),
  deliveryProviders: z.array(deliveryProvider).max(10),
}

const accounts = {
  showKeepMeSignedIn: z.boolean(),
  lastNameOptional: z.boolean(),
  storageConsentRequired: z.boolean(),
  emailOptInsChecked: z.boolean(),
  defaultCountry: z.enum(COUNTRIES),
  hotelPartnerName: oneLine(60),
  hotelPartnerJoinUrl: link,
  airlinePartnerName: oneLine(60),
  mfaChallengeCode: oneLine(60).min(1, 'must not be empty'),
}

/** What customers see and do: the brand, ordering, the locator and their accounts. */
export const storefront = { brand, flags, ordering, pickup, locator, accounts }
