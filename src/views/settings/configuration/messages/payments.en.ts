export const payments = {
  title: 'Payments',
  keys: {
    stripePublishableKey: {
      label: 'Stripe publishable key',
      hint: 'With the secret key, it opens checkout to bank cards. In demo mode the sandbox takes every payment instead.',
    },
    stripeSecretKey: { label: 'Stripe secret key' },
    stripeWebhookSecret: { label: 'Stripe webhook signing secret', hint: 'For the endpoint /webhooks/stripe.' },
    stripeApiUrl: { label: 'Stripe API address' },
    paypalClientId: { label: 'PayPal client ID', hint: 'With the secret, it lets members link PayPal and Venmo.' },
    paypalClientSecret: { label: 'PayPal client secret' },
    paypalWebhookId: { label: 'PayPal webhook ID', hint: 'For the endpoint /webhooks/paypal.' },
    paypalApiUrl: { label: 'PayPal API address', hint: 'Use https://api-m.sandbox.paypal.com with sandbox keys.' },
    paymentTimeoutSeconds: {
      label: 'Wait for a provider',
      hint: 'Seconds. After that a payment is finished in the background.',
    },
  },
}
