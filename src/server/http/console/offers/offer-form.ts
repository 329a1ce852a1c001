import { z } from 'zod'
import type { Offer, OfferKind } from '#client/shared/offers'
import type { TypedOffer } from '#views/console/offers/offer'
import { centsOfTyped } from '../../typed-amount.js'

export const offerForm = z.record(z.string().max(40), z.string().max(20_000))

const listOf = (text: string | undefined, between: RegExp): string[] => [
  ...new Set(text?.split(between).flatMap((each) => each.trim() || [])),
]

/** What `offerSchema` checks. An empty field sets no limit. */
export function offerOfTyped(kind: OfferKind, typed: TypedOffer): object {
  const text = (name: keyof TypedOffer): string | null => typed[name]?.trim() || null
  const number = (name: keyof TypedOffer, read: (text: string) => number = Number): number | null => {
    const given = text(name)
    return given === null ? null : read(given)
  }
  return {
    code: typed.code,
    title: typed.title,
    description: typed.description,
    reach: typed.reach,
    isOn: Boolean(typed.isOn),
    benefit: {
      kind,
      cents: number('cents', centsOfTyped),
      mostCents: number('mostCents', centsOfTyped),
      percent: number('percent'),
      stars: number('stars'),
      orders: number('orders'),
      times: number('times'),
    },
    products: listOf(typed.products, /\n/),
    storeNumbers: listOf(typed.storeNumbers, /[\n,]/),
    minimumCents: number('minimumCents', centsOfTyped) ?? 0,
    startsOn: text('startsOn'),
    endsOn: text('endsOn'),
    hours: text('hours'),
    mostUses: number('mostUses'),
    mostUsesPerMember: number('mostUsesPerMember'),
    country: text('country'),
    joinedFrom: text('joinedFrom'),
  }
}

export function typedOfOffer({ benefit, isOn, products, storeNumbers, ...rest }: Offer): TypedOffer {
  const plain = Object.entries({ ...rest, ...benefit })
    .filter(([, value]) => value)
    .map(([name, value]) => [name, /cents$/i.test(name) ? (Number(value) / 100).toFixed(2) : String(value)])
  return {
    ...Object.fromEntries(plain),
    isOn: isOn ? 'on' : '',
    products: products.join('\n'),
    storeNumbers: storeNumbers.join(', '),
  }
}
