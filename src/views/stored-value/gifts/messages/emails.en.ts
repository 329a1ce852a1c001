import type { Brand } from '#views/messages/brand'

export const giftEmails = ({ product }: Brand) => ({
  gift: {
    subject: (sender: string) => `${sender} sent you a ${product} eGift`,
    heading: (recipient: string) => `${recipient}, this one's for you`,
    text: (sender: string, amount: string) => `${sender} sent you ${amount} to spend at ${product}.`,
    open: 'Open your gift',
    note: 'It never expires and has no fees. Treat this email like cash: anyone who has the link can spend it.',
  },
  receipt: {
    subject: (orderNumber: string) => `Your eGift receipt, order ${orderNumber}`,
    track: 'See your gifts',
    note: 'That page shows whether each gift was sent and claimed, and lets you resend it or correct its address.',
  },
  refund: {
    subject: (orderNumber: string) => `A refund for eGift order ${orderNumber}`,
    text: (recipient: string, amount: string, method: string) =>
      `Your gift to ${recipient} was cancelled, and ${amount} is on its way back to your ${method}.`,
  },
})
