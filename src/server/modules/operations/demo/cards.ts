import assert from 'node:assert/strict'
import { savePaymentMethod } from '#modules/payments'
import { insertFundedCard, newCard, readCards } from '#modules/stored-value'
import { DAY } from '#platform/clock'
import type { Deps } from '#platform/deps'

/** The manual names it, so that anyone can try registering a card. */
const SPARE_CARD = { number: '7000000000000013', pin: '12345678' }

/** Gives the sample member a card and a way to reload it, once. Opening balances leave the processor's books empty. */
export async function addDemoCards(deps: Deps, memberId: string): Promise<void> {
  if (!deps.sandbox || (await readCards(deps.db.read, memberId)).length > 0) return

  const owned = {
    memberId,
    registeredAt: deps.clock.now() - 60 * DAY,
    rank: 1,
    nickname: 'Everyday',
    design: 'sunrise',
  } as const
  await deps.db.tx(async (tx) => {
    await insertFundedCard(deps, tx, { ...newCard(deps, 'USD'), ...owned }, 2500)
    await insertFundedCard(deps, tx, newCard(deps, 'USD', SPARE_CARD), 1000)
  })
  const token = await deps.sandbox.processor.tokenize({
    number: '4242424242424242',
    expMonth: 12,
    expYear: 2045,
    cvc: '123',
  })
  const saved = await savePaymentMethod(deps, { id: memberId }, token)
  assert(saved.ok || saved.error.code === 'PAYMENT_OPTION_OFF', 'The sandbox refused its own test card')
}
