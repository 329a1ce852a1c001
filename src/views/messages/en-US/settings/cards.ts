export const cards = {
  title: 'Cards',
  keys: {
    svcLoadOptions: { label: 'Reload amounts', hint: 'Cents, with commas between.' },
    defaultSvcLoadOption: { label: 'Suggested reload', hint: 'Cents.' },
    autoReloadTriggerOptions: { label: 'Auto reload thresholds', hint: 'Cents, with commas between.' },
    defaultAutoReloadTrigger: { label: 'Suggested threshold', hint: 'Cents.' },
    autoReloadsPerDay: { label: 'Auto reloads of one card in 24 hours' },
    cardMaximumBalance: { label: 'The most that a card holds', hint: 'Cents. A refund may pass it.' },
    cardDailyLoadLimit: { label: 'The most that a card takes in 24 hours', hint: 'Cents.' },
    personDailyLimit: {
      label: 'The most that one person buys in 24 hours',
      hint: 'Cents. Gifts and reloads, online and at tills.',
    },
    transferPauseHours: { label: 'Pause transfers after a password reset or a new email', hint: 'Hours.' },
    cashOutLimits: {
      label: 'The largest balance that a till pays out in cash',
      hint: 'Cents, by state, province or country. Check the law where you trade.',
    },
    tipOptions: { label: 'Tips offered to members', hint: 'Cents, with commas between.' },
    tipWindowMinutes: { label: 'Time to add or change a tip', hint: 'Minutes after the order.' },
    newPaymentOptionEnabled: {
      label: 'Payment methods that members may add',
      parts: {
        creditCard: 'Credit or debit card',
        giftCard: 'Gift card',
        paypal: 'PayPal',
        venmo: 'Venmo',
        campusCard: 'Campus card',
      },
    },
  },
}
