import { eq, getTableColumns } from 'drizzle-orm'
import { assembleMenu, type StoreMenu } from '#modules/catalogue'
import { storeItems } from '#modules/catalogue/menu/tables'
import { stores } from '#modules/stores/directory/tables'
import type { Reader } from '#platform/database/index'
import { type Given, prepared, preparedRow } from '#platform/database/prepared'
import type { Deps } from '#platform/deps'
import { type Cart, type Customer, getCartOwnerId, toCurrentCart } from './cart.js'
import { carts } from './tables.js'

const selectCartAndStore = preparedRow((sql: Reader, ownerId: Given<string>) =>
  sql
    .select({ cart: carts, store: stores })
    .from(carts)
    .leftJoin(stores, eq(stores.storeNumber, carts.storeNumber))
    .where(eq(carts.ownerId, ownerId)),
)

const selectOverrides = prepared((sql: Reader, ownerId: Given<string>) =>
  sql
    .select(getTableColumns(storeItems))
    .from(carts)
    .innerJoin(storeItems, eq(storeItems.storeNumber, carts.storeNumber))
    .where(eq(carts.ownerId, ownerId)),
)

/** The cart and its store's menu, in one round trip. */
export async function readCartAndMenu(deps: Deps, customer: Customer): Promise<{ cart: Cart; menu: StoreMenu }> {
  const { read } = deps.db
  const ownerId = getCartOwnerId(customer)
  const found = ownerId ? selectCartAndStore(read, ownerId) : undefined
  const menu = await assembleMenu(
    deps,
    read,
    found?.then((row) => row?.store) ?? null,
    found ? selectOverrides(read, ownerId) : [],
  )
  return { cart: await toCurrentCart(deps, read, ownerId, (await found)?.cart), menu }
}
