import type { Member } from '#model/member'
import { connectedApps } from '#modules/exchange'
import { exportAccount, findPartnerNumber, readAddressHistory } from '#modules/identity'
import { exportOffers, exportPartners, starBalance, starStatement } from '#modules/loyalty'
import { listSightings, readPreferences } from '#modules/marketing'
import { listAddresses, listPaymentMethods } from '#modules/payments'
import { exportAlerts, readCart, readTillVisits, savedFavorites } from '#modules/sales'
import { listGiftOrders } from '#modules/stored-value'
import { favoriteStoreNumbers } from '#modules/stores'
import type { Deps } from '#platform/deps'
import { exportCards, exportGiftsReceived, exportReloads, exportTransfers } from './export-cards.js'
import { exportOrders } from './export-orders.js'

const ALL = Number.MAX_SAFE_INTEGER

/** Everything that is held about a member, without the secrets that guard it. Amounts are in cents. */
export async function exportMemberData(deps: Deps, member: Member): Promise<object> {
  const { read } = deps.db
  const { id } = member
  const { ownerId: _, checkoutId: __, ...cart } = await readCart(deps, { visitorId: '', memberId: id })

  return {
    account: await exportAccount(read, id),
    earlierAccountsAtThisAddress: await readAddressHistory(deps, read, member),
    preferences: await readPreferences(deps, member),
    partnerNumber: await findPartnerNumber(read, id),
    connectedApps: await connectedApps(read, id),
    cards: await exportCards(deps, member),
    reloads: await exportReloads(read, id),
    transfers: await exportTransfers(read, id),
    paymentMethods: await listPaymentMethods(read, id),
    billingAddresses: await listAddresses(read, id),
    favoriteStores: await favoriteStoreNumbers(read, id),
    favoriteProducts: (await savedFavorites(read, id)).map(({ saved }) => saved),
    cart,
    orders: await exportOrders(read, id),
    readyAlerts: await exportAlerts(deps, id),
    giftsBought: await listGiftOrders(deps, id, { limit: ALL }),
    giftsReceived: await exportGiftsReceived(read, id),
    stars: { balance: await starBalance(deps, read, id), statement: await starStatement(read, id, { limit: ALL }) },
    offers: await exportOffers(read, id),
    partners: await exportPartners(read, id),
    seenOnHomePage: await listSightings(read, id),
    inStore: await readTillVisits(read, id, ALL),
  }
}
