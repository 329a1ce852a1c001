import assert from 'node:assert/strict'
import type { PricedLine, Product } from '#model/menu'
import { sum } from '#model/money'
import type { RewardTier } from '#model/stars'
import { ruleCovers } from '#modules/catalogue'
import type { Settings } from '#modules/settings'

/** Cheapest first. A level follows the dearest rule that it reaches, so levels can change without the rules. */
export function rewardTiers({ rewardsProgramStarLevels, rewardRules }: Settings): RewardTier[] {
  const rules = rewardRules.toSorted((a, b) => a.fromStars - b.fromStars)
  return [...new Set(rewardsProgramStarLevels)]
    .sort((a, b) => a - b)
    .map((stars) => {
      const rule = rules.findLast(({ fromStars }) => fromStars <= stars) ?? rules[0]
      assert(rule, 'There are no reward rules')
      const { title, text, buys, mostCents } = rule
      return { code: `STARS_${stars}`, stars, title, text, buys, mostCents }
    })
}

/** What a reward takes off one item of a line: 0 where it doesn't apply. It also buys what a cheaper one does. */
export function rewardCents(
  { rewardRules }: Settings,
  tier: RewardTier,
  line: PricedLine & { product: Product; menuRefs: string[] },
): number {
  const reach = Math.max(tier.stars, Math.min(...rewardRules.map((rule) => rule.fromStars)))
  const rules = rewardRules.filter(({ fromStars, buys }) => fromStars <= reach && buys === tier.buys)
  if (!rules.some((rule) => ruleCovers(rule, line.product, line.menuRefs))) return 0

  const extrasCents = sum(line.options.map((option) => Math.max(0, option.priceCents)))
  return Math.min(line.unitCents, tier.buys === 'item' ? line.unitCents : extrasCents, tier.mostCents ?? line.unitCents)
}
