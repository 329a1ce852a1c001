export const gifts = {
  title: 'Gifts',
  keys: {
    giftAmountOptions: { label: 'Gift amounts', hint: 'With commas between.' },
    defaultGiftAmount: { label: 'Suggested amount' },
    giftCustomAmountMin: { label: 'The smallest gift' },
    giftCustomAmountMax: { label: 'The largest gift' },
    giftPollDelay: { label: 'How long apps wait before asking about a purchase', hint: 'Milliseconds.' },
    giftPurchasesPerHour: {
      label: 'Attempts to buy in an hour',
      hint: 'By one buyer, email address or payment method. One network may make five times as many.',
    },
    cardBalanceUrl: { label: 'Address of the balance check' },
    bulkGiftBannerEnabled: { label: 'Show the banner about buying in bulk' },
    bulkGiftUrl: { label: 'Where that banner leads' },
  },
}
