import { z } from 'zod'
import { type Staff, worksAt } from '#model/staff'
import type { Deps } from '#platform/deps'
import { findStaff } from './staff.js'

const contents = z.tuple([z.literal('screen'), z.string(), z.string(), z.number()])

/** Opens one store's pickup screen and nothing else. Whatever ends its maker's sessions ends it too. */
export function issueScreenKey(deps: Deps, staff: Staff, storeNumber: string): string {
  return deps.secrets.seal(JSON.stringify(['screen', storeNumber, staff.id, staff.sessionEpoch]))
}

export async function isLiveScreenKey(deps: Deps, key: string, storeNumber: string): Promise<boolean> {
  const [, keyedStore, staffId, epoch] = readKey(deps, key) ?? []
  const maker = staffId && keyedStore === storeNumber ? await findStaff(deps.db.read, staffId) : undefined
  return maker !== undefined && maker.sessionEpoch === epoch && worksAt(maker, storeNumber)
}

function readKey(deps: Deps, key: string): z.output<typeof contents> | undefined {
  try {
    return contents.parse(JSON.parse(deps.secrets.unseal(key)))
  } catch {
    return undefined
  }
}
