import type { z } from 'zod'
import { type Draft, draftAt, rowsAt, textAt, ticksAt } from '#model/draft'
import { parseTypedCents } from '#model/typed-amount'
import type { Messages } from '#views/messages/index'

const MAX_CENTS = 1_000_000

interface Range {
  min: number
  max: number
  decimals?: number
}

/**
 * Reads a draft, or one row of it, field by field. A bad field is noted under its name and read as something
 * harmless, so that one pass finds every mistake.
 */
export class Fields {
  constructor(
    private readonly draft: Draft,
    readonly t: Messages,
    readonly errors: Record<string, string> = {},
    private readonly prefix = '',
  ) {}

  refuse(name: string, message: string): void {
    this.errors[this.prefix + name] ??= message
  }

  /** Changes what the form shows if it comes back: for what was typed one way, and is kept another. */
  replace(name: string, value: Draft): void {
    const row = this.prefix ? draftAt(this.draft, this.prefix.slice(0, -1)) : this.draft
    if (typeof row === 'object' && !Array.isArray(row)) row[name] = value
  }

  /** For a form whose rules are a schema. `messages` has one for each field, by its name. */
  check<Value>(schema: z.ZodType<Value>, values: unknown, messages: Record<string, string>): Value | undefined {
    const { data, error } = schema.safeParse(values)
    for (const { path } of error?.issues ?? []) {
      const name = String(path.findLast((part) => typeof part === 'string'))
      this.refuse(name, messages[name] ?? this.t.editor.errors.choose)
    }
    return data
  }

  /** At any length: a schema must limit it. */
  typed(name: string): string {
    return textAt(this.draft, this.prefix + name).replaceAll('\r\n', '\n')
  }

  /** These fields as they were typed, for `check`. */
  texts<const Name extends string>(names: readonly Name[]): Record<Name, string> {
    return Object.fromEntries(names.map((name) => [name, this.typed(name)])) as Record<Name, string>
  }

  /** All that was sent under one name. */
  all(name: string): string[] {
    return ticksAt(this.draft, this.prefix + name)
  }

  text(name: string, max: number): string {
    const text = this.typed(name).trim()
    if (text.length > max) this.refuse(name, this.t.editor.errors.tooLong(max))
    return text
  }

  required(name: string, max: number): string {
    const text = this.text(name, max)
    if (!text) this.refuse(name, this.t.editor.errors.required)
    return text
  }

  /** Names, separated by commas. */
  list(name: string, max: number, maxCharacters: number): string[] {
    const names = this.text(name, 2000)
      .split(',')
      .map((each) => each.trim())
      .filter(Boolean)
    if (names.length > max || names.some((each) => each.length > maxCharacters)) {
      this.refuse(name, this.t.editor.errors.list(max, maxCharacters))
    }
    return [...new Set(names)]
  }

  isOn(name: string): boolean {
    return this.text(name, 20) !== ''
  }

  /** A select whose choices are "yes", "no" and nothing. */
  yesOrNo(name: string): boolean | undefined {
    const answer = this.choice(name, ['yes', 'no'])
    return answer && answer === 'yes'
  }

  choice<const Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    const text = this.text(name, 200)
    const chosen = values.find((value) => value === text)
    if (text && chosen === undefined) this.refuse(name, this.t.editor.errors.choose)
    return chosen
  }

  ticks<const Value extends string>(name: string, values: readonly Value[]): Value[] {
    const ticked = this.all(name)
    return values.filter((value) => ticked.includes(value))
  }

  number(name: string, { min, max, decimals = 0 }: Range): number | undefined {
    const text = this.text(name, 30)
    if (!text) return undefined
    // "1,200" could be either of two numbers, so a comma before three digits is not a decimal point.
    const [, whole, fraction = ''] = /^(-?\d+)(?:(?:\.|,(?!\d{3}$))(\d+))?$/.exec(text) ?? []
    const value = Number(`${whole}.${fraction}`)
    if (value >= min && value <= max && fraction.length <= decimals) return value
    const words = this.t.editor.errors
    this.refuse(name, decimals > 0 ? words.number(min, max, decimals) : words.wholeNumber(min, max))
    return undefined
  }

  /** Only a `credit` may be negative. */
  cents(name: string, kind: 'price' | 'credit'): number | undefined {
    const text = this.text(name, 30)
    if (!text) return undefined
    const isNegative = kind === 'credit' && text.startsWith('-')
    const cents = /\d/.test(text) ? parseTypedCents(isNegative ? text.slice(1) : text) : Number.NaN
    if (cents <= MAX_CENTS) return isNegative ? 0 - cents : cents
    this.refuse(name, this.t.editor.errors[kind])
    return undefined
  }

  part(name: string): Fields {
    return new Fields(this.draft, this.t, this.errors, `${this.prefix}${name}.`)
  }

  rows(name: string, { min, max }: Range): Fields[] {
    const rows = rowsAt(this.draft, this.prefix + name)
    if (rows.length < min || rows.length > max) this.refuse(name, this.t.editor.errors.rows(min, max))
    return rows.slice(0, max).map((_, index) => this.part(`${name}.${index}`))
  }
}
