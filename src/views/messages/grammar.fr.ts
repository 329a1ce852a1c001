import { formatMoney } from '#model/money'

const rules = new Intl.PluralRules('fr-CA')
const figures = new Intl.NumberFormat('fr-CA')

export const figure = (number: number): string => figures.format(number)

/** Zero is singular in French. */
export function agreeing(count: number, one: string, other = `${one}s`): string {
  return rules.select(count) === 'one' ? one : other
}

export function counted(count: number, one: string, other?: string): string {
  return `${figure(count)} ${agreeing(count, one, other)}`
}

/** "de Marie", but "d’Alice". */
export function de(name: string): string {
  return /^[aeiouàâéèêîôœ]/i.test(name) ? `d’${name}` : `de ${name}`
}

export const dollars = (cents: number): string => formatMoney(cents, 'CAD', 'fr-CA').replace(',00', '')
