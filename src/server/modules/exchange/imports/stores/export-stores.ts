import type { Store } from '#model/store'
import { listStores } from '#modules/stores'
import type { Deps } from '#platform/deps'
import type { Export } from '../kind.js'
import { ownFields } from './fields.js'
import { formatTaxRates } from './tax-rates.js'

export async function exportStores(deps: Deps): Promise<Export> {
  return { columns: Object.keys(ownFields), rows: (await listStores(deps.db.read)).map(storeRow) }
}

export function storeRow(store: Store): Record<keyof typeof ownFields, unknown> {
  return {
    store_number: store.storeNumber,
    name: store.name,
    address: store.address,
    city: store.city,
    region: store.region,
    postal_code: store.postalCode,
    country: store.country,
    phone: store.phone,
    latitude: store.latitude,
    longitude: store.longitude,
    time_zone: store.timeZone,
    hours: store.hours,
    tax_rate: store.taxRates && formatTaxRates(store.taxRates),
    amenities: store.amenities.join('; '),
    pickup_options: store.pickupOptions.join('; '),
    guest_ordering: store.guestOrdering,
    mobile_ordering: store.mobileOrdering,
    prices_include_tax: store.pricesIncludeTax,
    cards_only: store.cardsOnly,
    ownership_type: store.ownershipType,
    stall_quantity: store.stallQuantity,
    slot_capacity: store.slotCapacity,
    closed: store.isClosed,
  }
}
