import { HOTEL, type Partner, type PartnerTerms } from '#model/partners'
import type { Site } from '#views/context'
import { money, when } from '#views/format'
import type { IconName } from '#views/ui/icon'

interface Offer {
  perks: { icon: IconName; title: string; text: string }[]
  terms: string[]
}

/** What a program promises, from the same settings that its rules read. */
export function describeOffer(site: Site, { program, name, bonusPercent }: Partner, terms: PartnerTerms): Offer {
  const { perks, terms: words } = site.t.partners
  const figure = (value: number): string => value.toLocaleString(site.locale)
  const dollars = (cents: number): string => money(site, cents, 'USD')

  if (program === HOTEL) {
    const yearStart = when(site, 'date', Date.parse(terms.partnerYearStart), 'UTC')
    const points = figure(terms.partnerWeekPoints)
    return {
      perks: [
        { icon: 'star', ...perks.stay(name, bonusPercent) },
        { icon: 'cup', ...perks.week(points, terms.partnerWeekPurchases) },
        { icon: 'swap', ...perks.transfer(figure(terms.transferPointsPerStar)) },
      ],
      terms: [
        words.stay(name, terms.stayLinkedHours, figure(terms.stayBonusYearlyCap), yearStart),
        words.week(points, terms.partnerWeekPurchases, dollars(terms.partnerWeekLeastCents)),
        words.transfer(
          figure(terms.transferLeastPoints),
          figure(terms.transferDailyPoints),
          terms.transferPointsPerStar,
        ),
      ],
    }
  }

  const own: Record<typeof program, Offer['perks']> = {
    delta: [{ icon: 'refresh', ...perks.reloads(name, dollars(terms.milesReloadLeastCents)) }],
    bankOfAmerica: [{ icon: 'wallet', ...perks.cashBack(name, terms.cashBackPercent) }],
    aeroplan: [{ icon: 'bag', ...perks.points(name) }],
    tdBank: [],
  }
  const bonus: Offer['perks'] = bonusPercent > 0 ? [{ icon: 'star', ...perks.bonus(bonusPercent) }] : []
  return { perks: [...own[program], ...bonus], terms: [words.general(name)] }
}
