import type { ReactElement } from 'react'
import { type GiftDesign, groupByCategory } from '#model/gift-design'
import { usePage } from '#views/context'
import { ConsoleLayout } from '#views/layouts/console'
import { IconButton, TextButton } from '#views/ui/button'
import { Tag } from '#views/ui/console/tag'
import { Select, Text } from '#views/ui/editor/controls'
import { DraftForm } from '#views/ui/editor/draft-form'
import { Picture } from '#views/ui/editor/picture'
import { partial } from '#views/ui/partial'
import { GiftArt } from '../gift-art.js'
import { designName } from '../labels.js'
import { GiftsHeader } from './header.js'

export const DESIGNS_PATH = '/admin/gifts/designs'

export function GiftDesignsPage({ designs }: { designs: GiftDesign[] }): ReactElement {
  const { t } = usePage()
  const words = t.giftConsole
  const names = t.giftDesigns.categories
  const labels = { name: words.name, category: words.category, pictureFile: words.picture }
  return (
    <ConsoleLayout title={words.designs}>
      <GiftsHeader />
      <DraftForm labels={labels} action={words.upload} hasFiles isCard>
        <h2>{words.upload}</h2>
        <div className="card-grid">
          <Text name="name" hint={words.nameHint} maxLength={60} required />
          <Select name="category" choices={Object.entries(names)} />
        </div>
        <Picture name="picture" label={words.picture} hint={words.pictureHint} isRequired />
      </DraftForm>
      <div id="designs" className="stack stack--loose">
        {groupByCategory(designs).map(({ category, designs: shelf }) => (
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
        <IconButton icon="back" name="change" value="earlier" label={words.earlier(name)} />
        <TextButton name="change" value={toggle} label={words[toggle]} />
        <IconButton icon="forward" name="change" value="later" label={words.later(name)} />
      </form>
    </li>
  )
}
