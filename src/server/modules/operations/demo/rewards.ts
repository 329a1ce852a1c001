import { MILLI } from '#model/stars'
import { grantStars, listOffers, offerSchema, optIn, saveOffer } from '#modules/loyalty'
import type { Deps } from '#platform/deps'
import { isSampleChain, sample } from './sample-chain.js'

const OPENING_STARS = 160

/** None applies unasked, so a demo order costs what the menu says. One whose products have gone is left out. */
export async function addDemoOffers(deps: Deps): Promise<void> {
  if (!(await isSampleChain(deps.db.read)) || (await listOffers(deps)).length > 0) return
  for (const [position, offer] of sample('offers', offerSchema).entries()) {
    await deps.db.tx((tx) => saveOffer(tx, offer, `off_0sample${position + 1}`))
  }
}

/** With the clock turned back, this gives the sample member Stars that will soon expire, and a challenge to work on. */
export async function addDemoStars(deps: Deps, memberId: string): Promise<void> {
  const grant = { id: `opening:${memberId}`, memberId, milliStars: OPENING_STARS * MILLI, reason: '' }
  await deps.db.tx((tx) => grantStars(deps, tx, grant))
  await optIn(deps, { memberId, ip: '127.0.0.1', code: 'FIVE-BITES' })
}
