import type { FastifyRequest } from 'fastify'
import { getCustomer } from '#http/session'
import { type Country, hasMarket } from '#model/markets'
import { findStore, homeCountry } from '#modules/stores'
import type { Deps } from '#platform/deps'
import { readCart } from '../cart.js'

/** Where a customer most likely buys: by the store that they have chosen, else their account, else their language. */
export async function guessCountry(
  deps: Deps,
  request: FastifyRequest,
  locale = request.site.locale,
): Promise<Country> {
  const { read } = deps.db
  const { storeNumber } = await readCart(deps, getCustomer(request))
  const store = storeNumber ? await findStore(read, storeNumber) : undefined
  if (hasMarket(store?.country)) return store.country
  return request.member?.country ?? (locale.endsWith('-CA') ? 'CA' : homeCountry(read, request.settings))
}
