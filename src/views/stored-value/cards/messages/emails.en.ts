import type { Brand } from '#views/messages/brand'

export const cardEmails = ({ product }: Brand) => ({
  view: 'View your card',
  notYou: "Wasn't this you? Freeze the card on its page, then change your password.",
  events: {
    reloaded: (amount: string, ending: string) => ({
      subject: `${amount} added to your ${product} Card`,
      text: `This is your receipt for ${amount}, added to your card ending in ${ending}.`,
    }),
    autoReloaded: (amount: string, ending: string) => ({
      subject: `Auto reload added ${amount} to your ${product} Card`,
      text: `Your card ending in ${ending} ran low, so we added ${amount}. This is your receipt.`,
    }),
    autoReloadSet: (amount: string, ending: string) => ({
      subject: 'Auto reload is on',
      text: `We'll add ${amount} whenever a purchase leaves your card ending in ${ending} low. You can turn this off at any time.`,
    }),
    autoReloadStopped: (amount: string, ending: string) => ({
      subject: 'Auto reload was turned off',
      text: `We couldn't charge your payment method ${amount} for your card ending in ${ending}. Choose another to turn Auto reload back on.`,
    }),
    autoReloadMissed: (amount: string, ending: string) => ({
      subject: "Auto reload couldn't add money",
      text: `Your card ending in ${ending} is running low, but Auto reload didn't add ${amount}.`,
    }),
    autoReloadMethodRemoved: (amount: string, ending: string) => ({
      subject: 'Auto reload was turned off',
      text: `You removed the payment method that added ${amount} to your card ending in ${ending}. Choose another to turn Auto reload back on.`,
    }),
    autoReloadCardLost: (amount: string, ending: string) => ({
      subject: 'Auto reload was turned off',
      text: `Auto reload of ${amount} ended with the card that you reported lost. You can turn it on for your new card, ending in ${ending}.`,
    }),
    transferred: (amount: string, ending: string) => ({
      subject: `${amount} moved between your cards`,
      text: `${amount} was transferred to your card ending in ${ending}.`,
    }),
    chargedBack: (amount: string, ending: string) => ({
      subject: `${amount} was taken off your ${product} Card`,
      text: `The payment that put this money on your card ending in ${ending} was disputed with the bank. We took back the ${amount} that was unspent, and will return it if the dispute is withdrawn or rejected.`,
    }),
    loadRefunded: (amount: string, ending: string) => ({
      subject: `${amount} was taken off your ${product} Card`,
      text: `The payment that put this money on your card ending in ${ending} was refunded to whoever made it, so we took ${amount} back.`,
    }),
    restored: (amount: string, ending: string) => ({
      subject: `${amount} is back on your ${product} Card`,
      text: `The dispute has ended, and we put ${amount} back on your card ending in ${ending}.`,
    }),
    replaced: (amount: string, ending: string) => ({
      subject: `Your new ${product} Card is ready`,
      text: `The card that you reported lost no longer works. Its ${amount} is on your new card, ending in ${ending}.`,
    }),
  },
})
