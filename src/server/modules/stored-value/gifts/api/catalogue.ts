import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { anyone } from '#http/access'
import { id } from '#http/inputs'
import { operation } from '#http/operation'
import { refuse } from '#http/respond'
import type { App } from '#http/types'
import { type GiftDesign, groupByCategory } from '#model/gift-design'
import type { Deps } from '#platform/deps'
import { designName, designUrl } from '#views/stored-value/gifts/labels'
import { designsOnSale, findDesign } from '../designs.js'
import { amountChoices } from '../rules.js'

export function catalogueCalls(app: App, deps: Deps): void {
  operation(app, 'giftCatalog', {
    config: anyone,
    variables: z.object({}),
    async run(_, request) {
      const { cardBalanceUrl, bulkGiftBannerEnabled, bulkGiftUrl } = request.settings
      const categories = groupByCategory(await designsOnSale(deps.db.read)).map(({ category, designs }) => ({
        urn: category,
        name: request.site.t.giftDesigns.categories[category],
        eGifts: designs.map((design) => designJson(request, design)),
      }))
      return { gift: { categories, cardBalanceUrl, bulkGiftBannerEnabled, bulkGiftUrl, ...amountsJson(request) } }
    },
  })

  operation(app, 'giftCard', {
    config: anyone,
    variables: z.object({ productNumber: id }),
    async run({ productNumber }, request, reply) {
      const design = await findDesign(deps.db.read, productNumber)
      if (!design || design.isRetired)
        return refuse(reply, 404, { code: design ? 'GIFT_ART_RETIRED' : 'GIFT_NOT_FOUND' })
      return { giftCard: { ...designJson(request, design), ...amountsJson(request) } }
    },
  })
}

function designJson({ site }: FastifyRequest, design: GiftDesign) {
  const largeImageUrl = site.publicUrl + designUrl(site, design)
  return { productNumber: design.productNumber, altText: designName(site, design), largeImageUrl }
}

function amountsJson({ settings }: FastifyRequest) {
  const { options, suggestedCents, leastCents, mostCents } = amountChoices(settings)
  return {
    amountOptions: options,
    defaultAmount: suggestedCents,
    customAmountMin: leastCents,
    customAmountMax: mostCents,
  }
}
