import type { ReactElement } from 'react'
import { artUrl, parseArtName } from '#model/art'
import { textAt } from '#model/draft'
import { usePage } from '#views/context'
import { Select } from '#views/ui/editor/controls'
import { Part, useField } from '#views/ui/editor/draft-form'
import { redraws } from '#views/ui/editor/rows'
import type { Choices } from '#views/ui/field'

/** A product's illustration, with a preview. An option's is `isChange`: only what it names is drawn differently. */
export function ArtFields({ isChange }: { isChange?: boolean }): ReactElement {
  const { t, url } = usePage()
  const words = t.menuConsole.art
  const { draft, path } = useField('art')
  const id = `preview-${path.replaceAll('.', '-')}`
  const said = (name: string): string => textAt(draft, `${path}.${name}`)
  const name = [
    said('shape') || 'cup',
    said('tone') || 'coffee',
    said('top') || 'plain',
    said('finish') || 'none',
    said('milk') === 'yes' ? 'milk' : 'neat',
    said('ice') === 'no' ? 'noice' : 'ice',
  ]
  const art = isChange ? undefined : parseArtName(name.join('-'))
  const unset: Choices = [['', isChange ? words.unchanged : words.usual]]
  const choices = (named: Record<string, string>, isNeeded = false): Choices => [
    ...(isNeeded && !isChange ? [] : unset),
    ...Object.entries(named),
  ]
  const previews = { ...redraws(url, id), 'hx-trigger': 'change', 'hx-vals': '{"redraft": "preview"}' }

  return (
    <Part name="art">
      <div className="art-fields" {...(art && previews)}>
        {art && <img id={id} className="picture" src={artUrl(art)} alt="" width={140} height={140} />}
        <div className="field-row">
          <Select name="shape" choices={choices(words.shapes, true)} />
          <Select name="tone" choices={choices(words.tones, true)} />
          <Select name="top" choices={choices(words.tops)} />
          <Select name="finish" choices={choices(words.finishes)} />
          <Select name="milk" choices={choices(t.editor.answers)} />
          <Select name="ice" choices={choices(t.editor.answers)} />
        </div>
      </div>
    </Part>
  )
}
