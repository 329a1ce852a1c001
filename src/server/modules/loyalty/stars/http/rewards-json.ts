import type { ExpiringStars } from '#model/stars'
import { readSettings } from '#modules/settings'
import type { Deps } from '#platform/deps'
import { expiredStars, expiringStars, starBalance } from '../read-stars.js'
import { rewardTiers } from '../tiers.js'

export async function rewardsJson(deps: Deps, memberId: string): Promise<object> {
  const balance = await starBalance(deps, deps.db.read, memberId)
  const tiers = rewardTiers(await readSettings(deps))
  return {
    stars: balance,
    ...(await expiryJson(deps, memberId)),
    rewards: tiers.map(({ code, stars, title }) => ({ code, stars, title, isAvailable: stars <= balance })),
  }
}

export async function expiryJson(deps: Deps, memberId: string): Promise<object> {
  const dated = ({ stars, expiresAt }: ExpiringStars) => ({
    stars,
    date: new Date(expiresAt).toISOString().slice(0, 10),
  })
  return {
    expiringStars: (await expiringStars(deps, deps.db.read, memberId)).map(dated),
    expiredStars: (await expiredStars(deps, deps.db.read, memberId)).map(dated),
  }
}
