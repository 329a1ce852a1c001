import type { Gift } from '#model/gift'
import type { Deps } from '#platform/deps'

// A link's token is derived under `SECRET_KEY` whenever it is needed. Only its hash is stored, and no job holds it.

export function signClaimToken(deps: Deps, { id, linkVersion }: Pick<Gift, 'id' | 'linkVersion'>): string {
  return deps.secrets.sign('gift-claim', `${id} ${linkVersion}`)
}

export function signGiftOrderToken(deps: Deps, orderId: string): string {
  return deps.secrets.sign('gift-order', orderId)
}
