import type { FastifyRequest } from 'fastify'
import { getCustomer } from '#http/session'
import { readDirectory } from '#modules/stores'
import type { Deps } from '#platform/deps'
import { findMemberTimeZone } from '../../history/member-history.js'
import { readCart } from '../cart.js'

/** A customer's clock: that of the store that they have chosen, else of their last order, else of most of the chain. */
export async function guessTimeZone(deps: Deps, request: FastifyRequest): Promise<string> {
  const { storeNumber } = await readCart(deps, getCustomer(request))
  const { byNumber, timeZone } = await readDirectory(deps.db.read)
  const chosen = byNumber.get(storeNumber ?? '')?.timeZone
  return chosen ?? (request.member ? findMemberTimeZone(deps.db.read, request.member.id) : timeZone)
}
