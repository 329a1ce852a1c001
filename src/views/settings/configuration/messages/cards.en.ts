export const cards = {
  title: 'Cards',
  keys: {
    svcLoadOptions: { label: 'Reload amounts', hint: 'With commas between.' },
    defaultSvcLoadOption: { label: 'Suggested reload' },
    autoReloadTriggerOptions: { label: 'Auto reload thresholds', hint: 'With commas between.' },
    defaultAutoReloadTrigger: { label: 'Suggested threshold' },
    autoReloadsPerDay: { label: 'Auto reloads of one card in 24 hours' },
    cardMaximumBalance: { label: 'The most that a card holds', hint: 'A refund may pass it.' },
    cardDailyLoadLimit: { label: 'The most that a card takes in 24 hours' },
    personDailyLimit: {
      label: 'The most that one person buys in 24 hours',
      hint: 'Gifts and reloads, online and at tills.',
    },
    transferPauseHours: { label: 'Pause transfers after a password reset or a new email', hint: 'Hours.' },
    cashOutLimits: {
      label: 'The largest balance that a till pays out in cash',
      hint: 'By country, state or province, such as US or US-CA. Check the law where you trade.',
      row: 'limit',
      parts: { region: 'Where', mostCents: 'Largest balance' },
    },
    tipOptions: { label: 'Tips offered at checkout', hint: 'With commas between.' },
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
