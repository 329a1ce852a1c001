import { z } from 'zod'
import { AUDIENCES, FILLS } from '#model/feed'
import { listOffers, offerSchema, saveOffer } from '#modules/loyalty'
import { listFeedCards, saveFeedCard } from '#modules/marketing'
import type { Deps } from '#platform/deps'
import { isSampleChain, sample } from './sample-chain.js'

const sampleCard = z.object({
  audience: z.enum(AUDIENCES),
  title: z.string(),
  body: z.string(),
  imageUrl: z.string(),
  imageLink: z.string().default(''),
  isVideo: z.boolean().default(false),
  fill: z.enum(FILLS).default('none'),
  actions: z.array(z.object({ text: z.string(), link: z.string() })),
  legal: z.string().default(''),
  rank: z.int(),
})

/** The cards link to the sample menu's products, so another menu gets none. */
export async function addDemoFeed(deps: Deps): Promise<void> {
  if (!(await isSampleChain(deps.db.read)) || (await listFeedCards(deps.db.read)).length > 0) return
  for (const [position, card] of sample('feed-cards', sampleCard).entries()) {
    await saveFeedCard(deps, { ...card, id: `feed_sample${position + 1}`, startsAt: null, endsAt: null })
  }
}

/** None applies unasked, so a demo order costs what the menu says. One whose products have gone is left out. */
export async function addDemoOffers(deps: Deps): Promise<void> {
  if (!(await isSampleChain(deps.db.read)) || (await listOffers(deps)).length > 0) return
  for (const [position, offer] of sample('offers', offerSchema).entries()) {
    await deps.db.tx((tx) => saveOffer(tx, offer, `off_0sample${position + 1}`))
  }
}
