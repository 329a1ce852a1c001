import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { Button } from '../button.js'
import { type Choices, SelectField, TextField } from '../field.js'
import { partial } from '../partial.js'

export type Filter = { name: string; label: string /** Else what the address says. */; value?: string } & (
  | { /** Each value with its label. An empty one is "any". */ choices: Record<string, string> }
  | { type: 'date' | 'text' }
)

interface Props {
  search?: string
  filters?: Filter[]
  /** The id of the part of the page to update as they change. */
  updates: string
}

export function Filters({ search, filters = [], updates }: Props): ReactElement {
  const { t, url } = usePage()
  const [path, query] = url.split('?')
  const given = new URLSearchParams(query)
  const live = { 'hx-get': path, 'hx-trigger': 'input delay:200ms, submit', 'hx-replace-url': 'true' }
  const fields: Filter[] = search ? [{ name: 'q', label: search, type: 'text' }, ...filters] : filters
  return (
    <search>
      <form className="filters" action={path} {...partial(updates)} {...live}>
        {fields.map(({ name, label, value = given.get(name) ?? '', ...control }) => {
          const field = { name, label, id: `filter-${name}` }
          return 'choices' in control ? (
            <SelectField key={name} {...field} choices={choicesInOrder(control.choices)} defaultValue={value} />
          ) : (
            <TextField
              key={name}
              {...field}
              type={name === 'q' ? 'search' : control.type}
              defaultValue={value}
              maxLength={200}
              autoComplete="off"
            />
          )
        })}
        <noscript>
          <Button label={t.console.lists.apply} look="quiet" />
        </noscript>
      </form>
    </search>
  )
}

/** An object lists keys such as store numbers before all others, and "any" belongs first. */
function choicesInOrder(choices: Record<string, string>): Choices {
  return Object.entries(choices).sort(([a], [b]) => Number(b === '') - Number(a === ''))
}
