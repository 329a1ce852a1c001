import { z } from 'zod'
import { accounts } from './sections/accounts.js'
import { brand } from './sections/brand.js'
import { cards } from './sections/cards.js'
import { flags } from './sections/flags.js'
import { gifts } from './sections/gifts.js'
import { integrations } from './sections/integrations.js'
import { locator } from './sections/locator.js'
import { mail } from './sections/mail.js'
import { operations } from './sections/operations.js'
import { ordering } from './sections/ordering.js'
import { pages } from './sections/pages.js'
import { partners } from './sections/partners.js'
import { payments } from './sections/payments.js'
import { pickup } from './sections/pickup.js'
import { rewards } from './sections/rewards.js'
import { sms } from './sections/sms.js'

/** Keys are flat. A section is a file here, a file of defaults in `config/settings` and a page of the console. */
export const sections = {
  brand,
  flags,
  ordering,
  pickup,
  locator,
  accounts,
  cards,
  payments,
  rewards,
  partners,
  gifts,
  mail,
  sms,
  integrations,
  operations,
  pages,
}

export const settingsSchema = z.strictObject({
  ...brand,
  ...flags,
  ...ordering,
  ...cards,
  ...locator,
  ...rewards,
  ...mail,
  ...accounts,
  ...sms,
  ...integrations,
  ...operations,
  ...payments,
  ...pickup,
  ...gifts,
  ...partners,
  ...pages,
})

export type Settings = z.output<typeof settingsSchema>
export type SettingKey = keyof Settings
export type SectionName = keyof typeof sections

export function isSettingKey(key: string): key is SettingKey {
  return Object.hasOwn(settingsSchema.shape, key)
}

export function isSecret(key: SettingKey): boolean {
  return settingsSchema.shape[key].meta()?.control === 'secret'
}
