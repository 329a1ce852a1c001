import type { ReactElement, ReactNode } from 'react'
import { usePage } from '#views/context'
import { IconButton } from './button.js'
import { partial } from './partial.js'

interface Props {
  action: string
  name: string
  label: string
  value?: string
  /** The id of the part of the page to update as the customer types. */
  updates?: string
  children?: ReactNode
}

export function SearchForm({ action, name, label, value, updates, children }: Props): ReactElement {
  const { t } = usePage()
  const live = updates && {
    ...partial(updates),
    'hx-get': action,
    'hx-trigger': 'input delay:200ms, submit',
    'hx-replace-url': 'true',
  }
  return (
    <search>
      <form className="search" action={action} {...live}>
        <input
          type="search"
          name={name}
          defaultValue={value}
          placeholder={label}
          aria-label={label}
          maxLength={200}
          autoComplete="off"
        />
        {children}
        <IconButton icon="search" label={t.menu.searchButton} />
      </form>
    </search>
  )
}
