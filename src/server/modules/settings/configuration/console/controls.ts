import { z } from 'zod'
import { MINUTE } from '#platform/clock'
import type { Messages } from '#views/messages/index'
import type { SettingControl } from '#views/settings/configuration/console/controls'
import { type SectionName, sections } from '../schema.js'

// A section's page is made from the schema, so a new setting needs only its default and its label.

/** `parts` names the fields and the choices inside a setting, and `row` one row of a table. */
type Label = { label: string; hint?: string; row?: string; parts?: Record<string, string> }
/** Fails to compile while any setting lacks a label. */
type Labels = { [Name in SectionName]: { keys: Record<keyof (typeof sections)[Name], Label> } }

export interface Control extends SettingControl {
  schema: z.ZodType
  /** How many of the stored unit make one of the unit that is typed. */
  scale: number
  parts: Control[]
}

const LONG_CHARACTERS = 200
const SCALES = { cents: 100, milliseconds: MINUTE }

export function buildControls(t: Messages, section: SectionName): Control[] {
  const labels: Record<string, Label> = (t.settings satisfies Labels)[section].keys
  const schemas: Record<string, z.ZodType> = sections[section]
  return Object.entries(schemas).map(([key, schema]) => buildControl(t, key, schema, labels[key] as Label))
}

/** What a list is a list of, or what may be left empty. */
export const unwrapSchema = (schema: z.ZodType): z.ZodType =>
  schema instanceof z.ZodArray || schema instanceof z.ZodNullable ? (schema.unwrap() as z.ZodType) : schema

function buildControl(t: Messages, name: string, schema: z.ZodType, { label, hint, row, parts }: Label): Control {
  const inner = unwrapSchema(schema)
  const unit = inner.meta()?.unit as keyof typeof SCALES | undefined
  const getName = (part: string): string => parts?.[part] ?? part
  return {
    name,
    label: unit ? t.console.settings.units[unit](label) : label,
    hint,
    row,
    kind: chooseControlKind(schema),
    isLong:
      schema instanceof z.ZodArray || (schema instanceof z.ZodString && (schema.maxLength ?? 0) >= LONG_CHARACTERS),
    choices: inner instanceof z.ZodEnum ? inner.options.map((choice) => [String(choice), getName(String(choice))]) : [],
    parts: listSchemaFields(inner).map(([part, field]) =>
      buildControl(t, part, field, { label: getName(part), parts }),
    ),
    schema,
    scale: unit ? SCALES[unit] : 1,
  }
}

function listSchemaFields(schema: z.ZodType): [string, z.ZodType][] {
  if (schema instanceof z.ZodObject) return Object.entries(schema.shape)
  if (schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum) {
    return schema.keyType.options.map((name) => [String(name), schema.valueType as z.ZodType])
  }
  return []
}

function chooseControlKind(schema: z.ZodType): Control['kind'] {
  const inner = unwrapSchema(schema)
  const named = schema.meta()?.control as Control['kind'] | undefined
  if (named) return named
  if (schema instanceof z.ZodArray) {
    return inner instanceof z.ZodObject ? 'table' : inner instanceof z.ZodEnum ? 'ticks' : 'list'
  }
  if (inner instanceof z.ZodBoolean) return 'switch'
  if (inner instanceof z.ZodEnum) return 'select'
  if (inner instanceof z.ZodNumber) return 'number'
  if (inner instanceof z.ZodISODate) return 'date'
  return listSchemaFields(inner).length > 0 ? 'group' : 'text'
}
