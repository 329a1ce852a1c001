import { z } from 'zod'
import { Fields } from '#http/editor/fields'
import { type Draft, priceText, toCheckboxValue } from '#model/draft'
import type { Catalogue } from '#modules/catalogue'
import { readMenuPicks } from '#modules/catalogue/menu/http/menu-picks'
import { type Control, unwrapSchema } from './controls.js'

type Values = Record<string, unknown>

const MAX_CHARACTERS = 20_000

export function settingsDraft(controls: Control[], values: Values): Record<string, Draft> {
  return Object.fromEntries(controls.map((control) => [control.name, toDraft(control, values[control.name])]))
}

function toDraft({ kind, parts, scale }: Control, value: unknown): Draft {
  function toText(each: unknown): string {
    if (typeof each !== 'number' || scale === 1) return String(each ?? '')
    return priceText((each * 100) / scale).replace(/\.00$/, '')
  }
  switch (kind) {
    case 'switch':
      return toCheckboxValue(value === true)
    case 'ticks':
    case 'menu':
      return value as string[]
    case 'list':
      return (value as unknown[]).map(toText).join(', ')
    case 'group':
      return settingsDraft(parts, value as Values)
    case 'table':
      return (value as Values[]).map((row) => settingsDraft(parts, row))
    default:
      return toText(value)
  }
}

/** Each mistake is noted at its own field, in the unit that was typed. */
export function readSettingsForm(controls: Control[], fields: Fields, catalogue: Catalogue): Values {
  return Object.fromEntries(controls.map((control) => [control.name, read(control, fields, catalogue)]))
}

function read(control: Control, fields: Fields, catalogue: Catalogue): unknown {
  const value = valueIn(control, fields, catalogue)
  // What is wrong inside one of its parts has been noted there.
  const issue = control.schema.safeParse(value).error?.issues.find(({ path }) => !control.parts.length || !path.length)
  if (issue) fields.refuse(control.name, sentenceFor(issue, fields))
  return value
}

function valueIn(control: Control, fields: Fields, catalogue: Catalogue): unknown {
  const { name, kind, parts, choices } = control
  switch (kind) {
    case 'switch':
      return fields.isOn(name)
    case 'ticks':
      return fields.ticks(
        name,
        choices.map(([choice]) => choice),
      )
    case 'list':
      return listIn(control, fields)
    case 'menu':
      return readMenuPicks(fields, name, catalogue)
    case 'group':
      return readSettingsForm(parts, fields.part(name), catalogue)
    case 'table':
      return fields.rows(name, { min: 0, max: 100 }).map((row) => readSettingsForm(parts, row, catalogue))
    default:
      return singleIn(control, fields)
  }
}

function listIn(control: Control, fields: Fields): unknown[] {
  const text = fields.text(control.name, MAX_CHARACTERS)
  if (unwrapSchema(control.schema) instanceof z.ZodNumber && hasDoubtfulComma(text)) {
    fields.refuse(control.name, fields.t.editor.errors.amounts)
  }
  return text
    .split(',')
    .filter((item) => item.trim())
    .map((item) => {
      const alone = new Fields({ [control.name]: item }, fields.t)
      const value = singleIn(control, alone)
      for (const mistake of Object.values(alone.errors)) fields.refuse(control.name, mistake)
      return value
    })
}

/** "1,50" could be one amount or two, but a rising run such as "5,10,20" is plainly a list. */
function hasDoubtfulComma(text: string): boolean {
  const numbers = /^[1-9]\d*(,[1-9]\d*){2,}$/.test(text) ? text.split(',').map(Number) : []
  const isRun = numbers.length > 0 && numbers.every((number, index) => number > (numbers[index - 1] ?? 0))
  return /\d,\d/.test(text) && !isRun
}

function singleIn({ name, schema, scale }: Control, fields: Fields): unknown {
  const inner = unwrapSchema(schema)
  if (!(inner instanceof z.ZodNumber)) return fields.text(name, (inner as z.ZodString).maxLength ?? MAX_CHARACTERS)

  const decimals = scale > 1 ? 2 : inner.isInt ? 0 : 20
  const range = { min: (inner.minValue ?? 0) / scale, max: (inner.maxValue ?? 0) / scale, decimals }
  const typed = fields.number(name, range)
  if (typed === undefined) return null
  return scale > 1 ? Math.round(typed * scale) : typed
}

function sentenceFor(issue: z.core.$ZodIssue, { t }: Fields): string {
  if (issue.code === 'invalid_type' || issue.code === 'too_small') return t.editor.errors.required
  if (issue.code === 'invalid_value') return t.editor.errors.choose
  if (issue.code === 'too_big') {
    return (issue.origin === 'array' ? t.console.settings.tooMany : t.editor.errors.tooLong)(Number(issue.maximum))
  }
  return `${issue.message.replace(/^./, (first) => first.toUpperCase())}.`
}
