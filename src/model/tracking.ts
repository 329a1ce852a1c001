/** What only a browser can see, and reports. */
export const BROWSER_EVENTS = [
  'menu_view',
  'product_view',
  'stream_view',
  'card_view',
  'card_click',
  'scan_click',
  'start_checkout_click',
  'barcode_view',
  'card_action',
] as const

export const SERVER_EVENTS = [
  'campaign_details',
  'add_to_cart',
  'checkout_view',
  'order_placed',
  'account_created',
] as const

export type BrowserEvent = (typeof BROWSER_EVENTS)[number]

export interface TrackedEvent {
  name: BrowserEvent | (typeof SERVER_EVENTS)[number]
  /** The feed card, the product, the action, or a campaign's source. */
  subject?: string
  storeNumber?: string
  campaignName?: string
  campaignMedium?: string
}

export const EVENTS_PATH = '/apiproxy/v1/events'
export const MAX_EVENTS_A_CALL = 20
