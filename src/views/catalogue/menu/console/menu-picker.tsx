import { createContext, type ReactElement, use } from 'react'
import { type Draft, textAt, ticksAt } from '#model/draft'
import { type MenuEntry, menuEntryLabel, splitMenuRef } from '#model/menu-refs'
import { usePage } from '#views/context'
import { Button } from '#views/ui/button'
import { useControl } from '#views/ui/editor/controls'
import { redraws } from '#views/ui/editor/rows'

const SUGGESTIONS = 'menu-suggestions'

export const MenuEntries = createContext<MenuEntry[]>([])

/** One list for all the pickers of a page. */
export function MenuSuggestions(): ReactElement | null {
  const labels = new Set(use(MenuEntries).flatMap((entry) => (entry.isGone ? [] : menuEntryLabel(entry))))
  if (labels.size === 0) return null
  return (
    <datalist id={SUGGESTIONS}>
      {[...labels].map((label) => (
        <option key={label} value={label} />
      ))}
    </datalist>
  )
}

/** Products and categories, added by name and kept by identity. */
export function MenuPicker(control: { name: string; label?: string; hint?: string }): ReactElement {
  const { t, url } = usePage()
  const words = t.editor.menuPicker
  const entries = use(MenuEntries)

  function getLabel(ref: string): string {
    const entry = entries.find(({ refs }) => refs.includes(ref))
    const label = entry ? menuEntryLabel(entry) : splitMenuRef(ref).id
    return entry && !entry.isGone ? label : words.gone(label)
  }
  const describe = (draft: Draft, path: string): string => ticksAt(draft, path).map(getLabel).join(', ')
  const { wiring, draft } = useControl(control, describe)
  const { name, label, hint, error } = wiring
  const id = `picker-${name.replaceAll('.', '-')}`

  return (
    <div id={id} className="menu-picker">
      <fieldset id={name} className="chips">
        <legend>{label}</legend>
        {ticksAt(draft, name).length > 0 && (
          <div className="tags">
            {ticksAt(draft, name).map((ref) => (
              <label key={ref} className="option">
                <input type="checkbox" name={name} value={ref} defaultChecked />
                <strong>{getLabel(ref)}</strong>
              </label>
            ))}
          </div>
        )}
        <p className="menu-picker__add">
          <input
            type="text"
            id={`${name}Added`}
            name={`${name}Added`}
            className="long"
            list={SUGGESTIONS}
            defaultValue={textAt(draft, `${name}Added`)}
            placeholder={words.placeholder}
            maxLength={1000}
            aria-label={words.addTo(label)}
            aria-invalid={error ? true : undefined}
          />
          <Button name="redraft" value={`check:${name}`} {...redraws(url, id)} label={words.add} look="quiet" />
        </p>
        {hint && <p className="field__hint">{hint}</p>}
        {error && <p className="field__error">{error}</p>}
      </fieldset>
    </div>
  )
}
