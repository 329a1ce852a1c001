import type { Fields } from '#http/editor/fields'
import type { Draft } from '#model/draft'
import type { NamedOffer, Offer, OfferKind } from '#model/offers'
import { parseTypedCents } from '#model/typed-amount'
import type { Catalogue } from '#modules/catalogue'
import { readMenuPicks } from '#modules/catalogue/menu/http/menu-picks'
import { offerSchema } from '../save-offer.js'

const TEXT_FIELDS = [
  ...([
    'title',
    'description',
    'code',
    'reach',
    'startsOn',
    'endsOn',
    'hours',
    'storeNumbers',
    'minimumCents',
  ] as const),
  ...(['cents', 'mostCents', 'percent', 'stars', 'orders', 'times'] as const),
  ...(['mostUses', 'mostUsesPerMember', 'country', 'joinedFrom'] as const),
]

const splitList = (text: string | undefined, between: RegExp): string[] => [
  ...new Set(text?.split(between).flatMap((each) => each.trim() || [])),
]

/** An empty field sets no limit. */
export function readOffer(fields: Fields, kind: OfferKind, catalogue: Catalogue): Omit<Offer, 'id'> | undefined {
  const typed = fields.texts(TEXT_FIELDS)
  const text = (name: keyof typeof typed): string | null => typed[name].trim() || null
  const number = (name: keyof typeof typed, read: (text: string) => number = Number): number | null => {
    const given = text(name)
    return given === null ? null : read(given)
  }
  const offer = {
    code: typed.code,
    title: typed.title,
    description: typed.description,
    reach: typed.reach || undefined,
    isOn: fields.isOn('isOn'),
    benefit: {
      kind,
      cents: number('cents', parseTypedCents),
      mostCents: number('mostCents', parseTypedCents),
      percent: number('percent'),
      stars: number('stars'),
      orders: number('orders'),
      times: number('times'),
    },
    products: readMenuPicks(fields, 'products', catalogue),
    storeNumbers: splitList(typed.storeNumbers, /[\n,]/),
    minimumCents: number('minimumCents', parseTypedCents) ?? 0,
    startsOn: text('startsOn'),
    endsOn: text('endsOn'),
    hours: text('hours'),
    mostUses: number('mostUses'),
    mostUsesPerMember: number('mostUsesPerMember'),
    country: text('country'),
    joinedFrom: text('joinedFrom'),
  }
  return fields.check(offerSchema, offer, fields.t.offerConsole.errors)
}

export function offerDraft({ benefit, isOn, products, productNames, storeNumbers, ...rest }: NamedOffer): Draft {
  const plain = Object.entries({ ...rest, ...benefit })
    .filter(([, value]) => value)
    .map(([name, value]) => [name, /cents$/i.test(name) ? (Number(value) / 100).toFixed(2) : String(value)])
  return {
    ...Object.fromEntries(plain),
    isOn: isOn ? 'on' : '',
    products,
    storeNumbers: storeNumbers.join(', '),
  }
}
