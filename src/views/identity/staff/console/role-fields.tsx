import type { ReactElement } from 'react'
import { STAFF_ROLES, type Staff } from '#model/staff'
import type { Store } from '#model/store'
import { type Site, usePage } from '#views/context'
import { TextField } from '#views/ui/field'

export type StoreChoices = Pick<Store, 'storeNumber' | 'name'>[]

export interface TypedRole {
  role: string
  stores: string[]
}

export function RoleFields({ typed, choices }: { typed: TypedRole; choices: StoreChoices }): ReactElement {
  const { t } = usePage()
  const words = t.staff.form
  return (
    <div className="role-fields stack">
      <fieldset>
        <legend>{words.role}</legend>
        <div className="options options--wide">
          {STAFF_ROLES.map((role) => (
            <label key={role} className="option">
              <input type="radio" name="role" value={role} defaultChecked={role === typed.role} />
              <strong>{t.console.roles[role]}</strong>
              <small>{words.roles[role]}</small>
            </label>
          ))}
        </div>
      </fieldset>
      <div className="role-fields__stores">
        {choices.length > 0 ? (
          <StoreTicks ticked={typed.stores} choices={choices} />
        ) : (
          <TextField
            name="stores"
            label={words.stores}
            hint={words.storesHint}
            defaultValue={typed.stores.join(', ')}
          />
        )}
      </div>
    </div>
  )
}

function StoreTicks({ ticked, choices }: { ticked: string[]; choices: StoreChoices }): ReactElement {
  const { t } = usePage()
  // A store that has closed down is no longer a choice, and saving mustn't drop it unasked.
  const closed = ticked.filter((number) => !choices.some(({ storeNumber }) => storeNumber === number))
  const all = [...choices, ...closed.map((storeNumber) => ({ storeNumber, name: t.storeConsole.states.closed }))]
  return (
    <fieldset>
      <legend>{t.staff.form.stores}</legend>
      <div className="options">
        {all.map(({ storeNumber, name }) => (
          <label key={storeNumber} className="option">
            <input type="checkbox" name="stores" value={storeNumber} defaultChecked={ticked.includes(storeNumber)} />
            <strong>{name}</strong>
            <small>{t.storeConsole.number(storeNumber)}</small>
          </label>
        ))}
      </div>
    </fieldset>
  )
}

export function storesText({ t }: Site, { storeNumbers }: Pick<Staff, 'storeNumbers'>): string {
  return storeNumbers ? t.staff.list.stores(storeNumbers.join(', ')) : t.staff.list.everyStore
}
