import type { ReactElement } from 'react'
import { MenuPicker } from '#views/catalogue/menu/console/menu-picker'
import { usePage } from '#views/context'
import { Chips, LongText, Select, Switch, Text } from '#views/ui/editor/controls'
import { Part } from '#views/ui/editor/draft-form'
import { Picture } from '#views/ui/editor/picture'
import { Rows } from '#views/ui/editor/rows'
import type { Choices } from '#views/ui/field'

type Typed = 'text' | 'textarea' | 'number' | 'date' | 'list' | 'secret' | 'color' | 'picture' | 'menu'

export interface SettingControl {
  name: string
  label: string
  hint?: string
  kind: Typed | 'switch' | 'select' | 'ticks' | 'group' | 'table'
  choices: Choices
  /** The fields of a group, or of each row of a table. */
  parts: SettingControl[]
  /** What a row of a table is called. */
  row?: string
  /** It needs a line to itself among other fields. */
  isLong: boolean
}

/** For the error summary, by the last part of each field's name. */
export const listLabels = (controls: SettingControl[]): [string, string][] =>
  controls.flatMap(({ name, kind, label, parts }) => [
    [kind === 'picture' ? `${name}File` : name, label],
    ...listLabels(parts),
  ])

export function Setting({ name, label, hint, kind, choices, parts, row = '', isLong }: SettingControl): ReactElement {
  const words = usePage().t.console.settings
  const field = { name, label, hint }
  const inner = (
    <div className="setting-parts">
      {parts.map((part) => (
        <Setting key={part.name} {...part} />
      ))}
    </div>
  )

  switch (kind) {
    case 'switch':
      return <Switch {...field} />
    case 'textarea':
      return <LongText {...field} rows={10} />
    case 'select':
      return <Select {...field} choices={choices} />
    case 'ticks':
      return <Chips {...field} choices={choices} />
    case 'picture':
      return <Picture {...field} />
    case 'menu':
      return <MenuPicker {...field} />
    case 'group':
      return (
        <fieldset className="setting-group">
          <legend>{label}</legend>
          {hint && <p className="field__hint">{hint}</p>}
          <Part name={name}>{inner}</Part>
        </fieldset>
      )
    case 'table':
      return (
        <Rows name={name} words={{ ...words.rows(row), hint }}>
          {inner}
        </Rows>
      )
    case 'secret':
      return <Text {...field} type="password" autoComplete="new-password" />
    case 'number':
      return <Text {...field} className="short" />
    default:
      return <Text {...field} type={kind === 'list' ? 'text' : kind} className={isLong ? 'long' : undefined} />
  }
}
