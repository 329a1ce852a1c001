import { z } from 'zod'
import { longText } from './fields.js'
import { money } from './sections/money.js'
import { services } from './sections/services.js'
import { storefront } from './sections/storefront.js'

const pages = { termsText: longText, privacyText: longText, helpText: longText }

/** Keys are flat. A section is a file of defaults in `config/settings` and a page of the console. */
export const sections = { ...storefront, ...money, ...services, pages }

/** Every section's keys in one type: inferring a parameter from a union of functions intersects their own. */
type Shape = TakeSection[SectionName] extends (all: infer All) => void ? All : never
type TakeSection = { [Name in SectionName]: (section: (typeof sections)[Name]) => void }

export const settingsSchema = z.strictObject(Object.assign({}, ...Object.values(sections)) as Shape)

export type Settings = z.output<typeof settingsSchema>
export type SettingKey = keyof Settings
export type SectionName = keyof typeof sections

export function isSettingKey(key: string): key is SettingKey {
  return Object.hasOwn(settingsSchema.shape, key)
}

export function isSecret(key: SettingKey): boolean {
  return settingsSchema.shape[key].meta()?.control === 'secret'
}
