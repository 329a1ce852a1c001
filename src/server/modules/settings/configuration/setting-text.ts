import { z } from 'zod'
import { parseJson } from '#platform/json'

/**
 * Reads a value as people type it: text as it is, lists with commas, anything else as JSON.
 * What can't be read stays text, for the schema to refuse by name.
 */
export function parseSettingText(schema: z.core.$ZodType, text: string): unknown {
  if (schema instanceof z.ZodString || schema instanceof z.ZodEnum || schema instanceof z.ZodUnion) return text
  if (schema instanceof z.ZodArray && !text.trimStart().startsWith('[')) {
    // Where a space follows the commas between numbers, as in "1,500, 2,500", any other comma is inside one.
    const separator = schema.element instanceof z.ZodNumber && /,\s/.test(text) ? /,(?!\d)/ : ','
    const items = text.split(separator).map((item) => item.trim())
    return items.filter(Boolean).map((item) => parseSettingText(schema.element, item))
  }
  if (schema instanceof z.ZodBoolean && /^(on|off)$/.test(text)) return text === 'on'
  const parsed = parseJson(text)
  return parsed === undefined ? text : parsed
}
