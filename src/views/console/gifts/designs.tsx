import type { ReactElement } from 'react'
import { type GiftDesign, shelvesOf } from '#client/shared/gift-design'
import { TextField } from '#client/ui/field'
import { Icon } from '#client/ui/icon'
import { usePage } from '../../context.js'
import { ConsoleLayout } from '../../layouts/console.js'
import { Select } from '../../pages/cards/fields.js'
import { GiftArt } from '../../pages/gifts/gift-art.js'
import { designName } from '../../pages/gifts/labels.js'
import { ErrorSummary } from '../../ui/error-summary.js'
import { partial } from '../../ui/partial.js'
import { Submit } from '../../ui/submit.js'
import { Tag } from '../ui/tag.js'
import { GiftsHeader } from './header.js'

export const DESIGNS_PATH = '/admin/gifts/designs'

interface Props {
  designs: GiftDesign[]
  typed?: { name: string; category: string }
  errors?: Record<string, string>
}

export function GiftDesignsPage({ designs, typed, errors = {} }: Props): ReactElement {
  const { t } = usePage()
  const words = t.giftConsole
  const names = t.giftDesigns.categories
  const categories = Object.entries(names).map(([value, label]) => ({ value, label }))
  return (
    <ConsoleLayout title={words.designs}>
      <GiftsHeader />
      <ErrorSummary errors={errors} />
      <form className="card stack" method="post" encType="multipart/form-data">
        <h2>{words.upload}</h2>
        <div className="card-grid">
          <TextField
            name="name"
            label={words.name}
            hint={words.nameHint}
            error={errors.name}
            defaultValue={typed?.name}
            maxLength={60}
            required
          />
          <Select name="category" label={words.category} choices={categories} chosen={typed?.category} />
          <TextField
            name="picture"
            type="file"
            accept="image/*"
            label={words.picture}
            hint={words.pictureHint}
            error={errors.picture}
            required
          />
        </div>
        <Submit label={words.upload} />
      </form>
      <div id="designs" className="stack stack--loose">
        {shelvesOf(designs).map(({ category, designs: shelf }) => (
          <section key={category} className="stack">
            <h2>{names[category]}</h2>
            <ul className="gift-shelf">
              {shelf.map((design) => (
                <Design key={design.productNumber} design={design} />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </ConsoleLayout>
  )
}

function Design({ design }: { design: GiftDesign }): ReactElement {
  const page = usePage()
  const words = page.t.giftConsole
  const { productNumber, isRetired } = design
  const name = designName(page, design)
  const action = `${DESIGNS_PATH}/${productNumber}`
  const toggle = isRetired ? 'restore' : 'retire'
  return (
    <li id={`design-${productNumber}`} data-retired={isRetired || undefined}>
      <GiftArt design={design} isDecorative loading="lazy" />
      {name} {isRetired && <Tag>{words.retired}</Tag>}
      <form className="spread" method="post" action={action} hx-post={action} {...partial('designs', 'queue last')}>
        <button type="submit" className="icon-button" name="change" value="earlier" aria-label={words.earlier(name)}>
          <Icon name="back" />
        </button>
        <button type="submit" className="link" name="change" value={toggle}>
          {words[toggle]}
        </button>
        <button type="submit" className="icon-button" name="change" value="later" aria-label={words.later(name)}>
          <Icon name="forward" />
        </button>
      </form>
    </li>
  )
}
