import type { ReactElement } from 'react'
import type { ProductTile } from '#model/menu'
import type { Currency } from '#model/money'
import { pictureSources } from '#model/photo'
import { usePage } from '#views/context'
import { money } from '#views/format'

/** Pictures beyond the first screenful load when they are near. */
const EAGER_PICTURES = 8

interface Tile {
  href: string
  imageUrl: string
  name: string
  detail: string
  tag?: string
}

export function TileGrid({ tiles }: { tiles: Tile[] }): ReactElement {
  return (
    <ul className="tiles">
      {tiles.map(({ href, imageUrl, name, detail, tag }, position) => (
        <li key={href}>
          <a className="tile" href={href} data-unavailable={tag ? '' : undefined}>
            <img
              className="picture"
              {...pictureSources(imageUrl, '(min-width: 56rem) 240px, 45vw')}
              alt=""
              width={400}
              height={400}
              loading={position < EAGER_PICTURES ? undefined : 'lazy'}
            />
            <span className="tile__name">{name}</span>
            <span className="tile__detail">{detail}</span>
            {tag && <span className="tag">{tag}</span>}
          </a>
        </li>
      ))}
    </ul>
  )
}

export function Tiles({ tiles, currency }: { tiles: ProductTile[]; currency: Currency }): ReactElement {
  const page = usePage()
  const { menu } = page.t
  const shown = tiles.map(({ priceCents, isLowestOfSeveral, availability, ...tile }) => {
    const price = money(page, priceCents, currency)
    return {
      ...tile,
      detail: isLowestOfSeveral ? menu.from(price) : price,
      tag: availability === 'available' ? undefined : menu.tags[availability],
    }
  })
  return <TileGrid tiles={shown} />
}
