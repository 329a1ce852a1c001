import type { ReactElement, ReactNode } from 'react'
import { artUrl } from '#model/art'
import type { OptionGroup, Product } from '#model/menu'
import { usePage } from '#views/context'
import { Button, IconButton } from '#views/ui/button'
import type { Choices } from '#views/ui/field'
import { partial } from '#views/ui/partial'
import { Thumbnail } from '#views/ui/thumbnail'

export function ProductName({ product: { name, forms }, detail }: { product: Product; detail?: string }): ReactElement {
  const [form] = forms
  return (
    <span className="place">
      {form && <Thumbnail url={form.photoUrl ?? artUrl(form.art)} size={44} loading="lazy" />}
      <span>
        {name}
        {detail && <small>{detail}</small>}
      </span>
    </span>
  )
}

/** A row's buttons, each of which sends a `status`. The list stays where it is. */
export function StatusForm({ href, children }: { href: string; children: ReactNode }): ReactElement {
  const action = `${href}/status`
  return (
    <form className="spread row-actions" method="post" action={action} hx-post={action} {...partial('list', 'drop')}>
      <input type="hidden" name="returnUrl" value={usePage().url} />
      {children}
    </form>
  )
}

interface Movable {
  /** The row's own, so that the focus moves with it. */
  href: string
  name: string
  isFirst: boolean
  isLast: boolean
}

export function MoveButtons({ href, name, isFirst, isLast }: Movable): ReactNode {
  const words = usePage().t.editor
  return (['earlier', 'later'] as const).map((move) => (
    <IconButton
      key={move}
      id={`${move}:${href}`}
      icon="down"
      className={`icon-button--${move}`}
      name="status"
      value={move}
      label={words[move](name)}
      disabled={move === 'earlier' ? isFirst : isLast}
    />
  ))
}

export function SaleButton({ onSale }: { onSale: boolean }): ReactElement {
  const words = usePage().t.menuConsole
  return (
    <Button
      name="status"
      value={onSale ? 'off_sale' : 'on_sale'}
      label={onSale ? words.takeOffSale : words.putOnSale}
      look="quiet"
      size="small"
    />
  )
}

/** Every option, under its own group's name. */
export function optionChoices(groups: OptionGroup[]): [string, Choices][] {
  return groups.flatMap(({ name, options, children }): [string, Choices][] => [
    ...(options.length > 0 ? [[name, options.map((option) => [option.sku, option.name])] as [string, Choices]] : []),
    ...optionChoices(children),
  ])
}
