import { MARKETS } from '#model/markets'
import type { Currency } from '#model/money'
import { countriesServed } from '#modules/stores'
import type { Reader } from '#platform/database/index'

/** A card pays only in its own currency, so gifts are sold in those that some store takes. */
export async function giftCurrencies(reader: Reader): Promise<[Currency, ...Currency[]]> {
  const [first = 'USD', ...others] = (await countriesServed(reader)).map((country) => MARKETS[country].currency)
  return [first, ...others]
}
