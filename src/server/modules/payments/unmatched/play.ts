import type { Deps, Sandbox } from '#platform/deps'
import { newId } from '#platform/ids'
import { writeLabel } from '../wallet/labels.js'
import { recordUnmatched } from './record.js'

const CARD = { number: '4242424242424242', expMonth: 12, expYear: 2099, cvc: '123' }

/** The sandbox's records are restored with ours, so for a demo it takes a payment that no purchase asked for. */
export async function playLostPayment(deps: Deps, { processor }: Sandbox): Promise<void> {
  const label = writeLabel(deps, 'order', newId('ord'))
  const asked = { key: `${newId('pur')}_0`, label, amountCents: 575, currency: 'USD' } as const
  const token = await processor.tokenize(CARD)
  const held = await processor.authorize({ ...asked, reference: null, token, offSession: false, returnUrl: '' })
  const charge = { ...asked, reference: held.reference ?? '' }
  await processor.capture(charge)

  const card = { brand: 'visa', lastFour: CARD.number.slice(-4), fingerprint: null }
  await recordUnmatched(deps, 'sandbox', { ...charge, ...card, status: 'captured', createdAt: deps.clock.now() })
}
