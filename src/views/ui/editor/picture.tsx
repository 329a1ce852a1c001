import type { ReactElement } from 'react'
import { textAt } from '#model/draft'
import { usePage } from '#views/context'
import { Hidden, Switch, Text } from './controls.js'
import { useField } from './draft-form.js'

interface Props {
  name: string
  label: string
  hint?: string
  isRequired?: boolean
}

/** The draft holds its address under `name`, and a new file arrives as `nameFile`. */
export function Picture({ name, label, hint, isRequired }: Props): ReactElement {
  const { t } = usePage()
  const { draft, rival } = useField(name)
  const url = textAt(draft, name)
  return (
    <div className="stack">
      <Hidden name={name} />
      <Text
        name={`${name}File`}
        label={label}
        hint={rival && textAt(rival, name) !== url ? <mark>{t.editor.savedPicture}</mark> : hint}
        type="file"
        accept="image/png,image/jpeg,image/webp,image/avif,image/svg+xml"
      />
      {url && (
        <div className="actions">
          <img className="editor__picture" src={url} alt={t.editor.chosenPicture} height={48} />
          {!isRequired && <Switch name={`${name}Removed`} label={t.console.settings.removePicture} />}
        </div>
      )}
    </div>
  )
}
