import type { Site } from '#views/context'

export function brandName({ t }: Pick<Site, 't'>, brand: string): string {
  const names: Record<string, string> = t.wallet.brands
  return names[brand] ?? t.wallet.otherBrand
}

/** "Visa ending in 4242" or "PayPal", for a saved method or a payment. */
export function methodLabel(site: Pick<Site, 't'>, { brand, lastFour }: { brand: string; lastFour: string }): string {
  return lastFour ? site.t.wallet.ending(brandName(site, brand), lastFour) : brandName(site, brand)
}
