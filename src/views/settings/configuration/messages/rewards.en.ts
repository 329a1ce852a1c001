import { programs } from './partners.en.js'

export const rewards = {
  title: 'Rewards',
  keys: {
    rewardsProgramStarLevels: { label: 'Reward levels', hint: 'Stars, with commas between.' },
    rewardRules: {
      label: 'What each level buys',
      hint: 'A level follows the last rule whose Stars it reaches. A rule covers the products and categories that you pick, and any others whose name has one of its words. With neither, it covers any product. Renaming something never changes what is covered.',
      row: 'rule',
      parts: {
        fromStars: 'From Stars',
        title: 'Title',
        text: 'Description',
        buys: 'Buys',
        customization: 'A customization',
        item: 'An item',
        mostCents: 'Worth at most',
        products: 'Covers',
        exceptProducts: 'Never covers',
        words: 'Also covers names with these words, with commas between',
        except: 'Never covers names with these words',
      },
    },
    starsPerDollar: { label: 'Stars for each dollar' },
    starsPerDollarWithCard: { label: 'Stars for each dollar paid with a stored-value card' },
    starLifeMonths: {
      label: 'Full months that Stars last',
      hint: '0 is for ever. Stars already earned keep their dates.',
    },
    starExpiryWarningDays: { label: 'Days of warning before Stars expire' },
    regionsWithoutStarExpiry: { label: 'Where Stars never expire', hint: 'Such as CA-ON, with commas between.' },
    staffDiscountPercent: {
      label: 'Staff discount, in percent',
      hint: 'For members who have given an employee number.',
    },
    birthdayRewardDays: { label: 'Days that a birthday reward lasts', hint: 'The reward itself is made under Offers.' },
    birthdayMembershipDays: { label: 'Days of membership before a birthday reward' },
    offersNeedConfirmedEmail: {
      label: 'Once-a-member offers need a confirmed email address',
      hint: 'Without this, anyone can take one again and again under made-up addresses.',
    },
    loyaltyPrograms: { label: 'Partner programs', parts: programs },
    partnerLinkUrls: { label: 'Partner links', parts: programs },
    enabledStreamItemTypes: { label: 'Kinds of card in the home feed', hint: 'With commas between.' },
  },
}
