import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { id } from '#http/inputs'
import { getStaff } from '#http/staff-session'
import { worksAt } from '#model/staff'
import type { Store } from '#model/store'
import type { Deps } from '#platform/deps'
import { findStore } from '../find-stores.js'

export const storeParams = z.object({ storeNumber: id })

/** The store in the path. One that this person doesn't work at reads as missing. */
export async function ownStore(deps: Deps, request: FastifyRequest): Promise<Store | undefined> {
  const { storeNumber } = storeParams.parse(request.params)
  return worksAt(getStaff(request), storeNumber) ? findStore(deps.db.read, storeNumber) : undefined
}
