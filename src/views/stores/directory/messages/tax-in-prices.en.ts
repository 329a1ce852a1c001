import { formatMoney } from '#model/money'

const EXAMPLE_CENTS = 500
const MILLION = 1_000_000

const dollars = (cents: number): string => formatMoney(cents, 'USD', 'en-US')
const example = (ppm: number): string => `For a ${dollars(EXAMPLE_CENTS)} drink at ${ppm / 10_000}%`

export const taxInPrices = {
  title: 'Do prices in California include tax?',
  usual: 'Unless you choose, prices in California include tax. Most cafés there add it on top instead.',
  included(ppm: number) {
    const tax = Math.round((EXAMPLE_CENTS * ppm) / (MILLION + ppm))
    return `${example(ppm)} with tax included, the customer pays ${dollars(EXAMPLE_CENTS)} and you keep ${dollars(EXAMPLE_CENTS - tax)}.`
  },
  added(ppm: number) {
    const tax = Math.round((EXAMPLE_CENTS * ppm) / MILLION)
    return `With tax added, the customer pays ${dollars(EXAMPLE_CENTS + tax)} and you keep ${dollars(EXAMPLE_CENTS)}.`
  },
  stores: (count: number, isAdded: boolean) =>
    `${count === 1 ? 'The store' : `The ${count.toLocaleString('en-US')} stores`} in California will ${isAdded ? 'add tax on top of menu prices' : 'take tax out of menu prices. Most cafés there add it on top instead'}.`,
  add: 'Add tax on top',
  include: 'Include tax in prices',
}
