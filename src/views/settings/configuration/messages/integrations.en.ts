export const integrations = {
  title: 'Integrations',
  keys: {
    allowPrivateWebhooks: {
      label: 'Allow webhooks to private addresses',
      hint: 'For a receiver on your own network. Whoever can add a webhook can then send requests inside that network.',
    },
  },
}
