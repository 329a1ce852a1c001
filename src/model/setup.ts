import type { OffsiteCopies } from './operations.js'

export const PROVIDERS = ['stripe', 'paypal', 'smtp', 'twilio', 'tiles', 'storage'] as const
export type Provider = (typeof PROVIDERS)[number]

export const settingsPath = (section: string): string => `/admin/settings/${section}`

/** The section of the settings that has each one's keys. */
export const PROVIDER_SECTIONS: Record<Provider, string> = {
  stripe: 'payments',
  paypal: 'payments',
  smtp: 'mail',
  twilio: 'sms',
  tiles: 'locator',
  storage: 'operations',
}

export type ProviderCheck =
  | { state: 'working' | 'not_set_up' | 'sandbox' }
  /** `reason` is in the provider's or the network's own words, and holds no secret. */
  | { state: 'failed'; reason: string }

/** The outcome of the last check, for as long as the provider's settings are those that it was made with. */
export type ProviderStanding = ProviderCheck | { state: 'untested' }

export const SETUP_STEPS = ['brand', 'stores', 'tax', 'menu', 'payments', 'email', 'backups', 'order'] as const
export type SetupStep = (typeof SETUP_STEPS)[number]

export interface Checklist {
  done: Record<SetupStep, boolean>
  /** Open stores that would take orders if they had a tax rate. */
  untaxedStores: number
  providers: Record<Provider, ProviderStanding>
  offsite: OffsiteCopies
}
