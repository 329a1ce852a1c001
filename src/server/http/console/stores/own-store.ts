import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { worksAt } from '#client/shared/staff'
import type { Store } from '#client/shared/store'
import { findStore } from '#domain/stores'
import type { Deps } from '#platform/deps'
import { id } from '../../inputs.js'
import { staffOf } from '../../plugins/staff-session.js'

export const storeParams = z.object({ storeNumber: id })

/** The store in the path. One that this person doesn't work at reads as missing. */
export async function ownStore(deps: Deps, request: FastifyRequest): Promise<Store | undefined> {
  const { storeNumber } = storeParams.parse(request.params)
  return worksAt(staffOf(request), storeNumber) ? findStore(deps.db.read, storeNumber) : undefined
}
