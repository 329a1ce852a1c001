import type { Provider } from '#model/setup'
import type { Deps } from '#platform/deps'
import type { SettingKey, Settings } from './schema.js'

/** A provider is set up once any of its `needs` is, and can't work without them all. `uses` also bear on it. */
export const PROVIDER_KEYS: Record<Provider, { needs: SettingKey[]; uses: SettingKey[] }> = {
  stripe: { needs: ['stripePublishableKey', 'stripeSecretKey', 'stripeWebhookSecret'], uses: ['stripeApiUrl'] },
  paypal: { needs: ['paypalClientId', 'paypalClientSecret', 'paypalWebhookId'], uses: ['paypalApiUrl'] },
  smtp: { needs: ['smtpHost', 'mailFrom'], uses: ['smtpPort', 'smtpSecurity', 'smtpUser', 'smtpPassword'] },
  twilio: { needs: ['twilioAccountSid', 'twilioAuthToken', 'twilioFrom'], uses: ['twilioApiUrl'] },
  storage: { needs: ['s3Endpoint', 's3Region', 's3Bucket', 's3AccessKeyId', 's3SecretAccessKey'], uses: [] },
  tiles: { needs: ['mapTileUrl'], uses: [] },
}

/** Changes whenever a provider's settings do, and gives none of them away. */
export function stampKeys(deps: Deps, settings: Settings, provider: Provider): string {
  const { needs, uses } = PROVIDER_KEYS[provider]
  return deps.secrets.sign('provider-check', JSON.stringify([...needs, ...uses].map((key) => settings[key])))
}
