export const programs = {
  delta: 'US airline',
  bankOfAmerica: 'US bank',
  aeroplan: 'Canadian airline',
  tdBank: 'Canadian bank',
  marriott: 'Hotel',
}

export const partners = {
  title: 'Partners and the home feed',
  keys: {
    enableGuestStream: { label: 'Show feed cards to guests' },
    maximumFavoriteProducts: { label: 'Most favorite items a member may keep' },
    partnerNames: { label: 'Partner names', hint: "The hotel's name is under Accounts.", parts: programs },
    partnerBonusPercents: {
      label: 'Extra Stars for linked members, in percent',
      hint: '100 doubles them.',
      parts: { ...programs, marriott: 'Hotel, during a stay' },
    },
    stayLinkedHours: { label: 'Hours before a stay by which accounts must be linked' },
    stayBonusYearlyCap: { label: 'Most extra Stars from stays in a program year' },
    partnerYearStart: { label: 'First day of the program year', hint: 'It recurs every year.' },
    partnerWeekStarts: { label: 'First days of partner weeks', hint: 'Such as 2027-03-01, with commas between.' },
    partnerWeekPurchases: { label: 'Purchases needed in a partner week' },
    partnerWeekLeastCents: { label: 'Smallest purchase that counts' },
    partnerWeekPoints: { label: 'Hotel points for a partner week' },
    transferLeastPoints: { label: 'Fewest points in a transfer' },
    transferDailyPoints: { label: 'Most points transferred in a day' },
    transferPointsPerStar: { label: 'Points for one Star', hint: 'Transfers go in steps of this many.' },
    milesReloadLeastCents: { label: 'Smallest reload that earns miles' },
    cashBackPercent: { label: 'Cash back that the US bank pays, in percent' },
  },
}
