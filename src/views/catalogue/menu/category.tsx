import type { ReactElement } from 'react'
import type { ProductTile, Shelf } from '#model/menu'
import { usePage } from '#views/context'
import { Breadcrumbs } from './breadcrumbs.js'
import { MenuFrame } from './frame.js'
import type { Counter } from './store-bar.js'
import { Tiles } from './tiles.js'

export interface ShelfView {
  name: string
  href: string
  tiles: ProductTile[]
  shelves: ShelfView[]
}

interface Props {
  counter: Counter
  menus: Shelf[]
  trail: Shelf[]
  shelf: ShelfView
}

export function CategoryPage({ counter, menus, trail, shelf }: Props): ReactElement {
  const { t } = usePage()
  return (
    <MenuFrame title={shelf.name} tab="all" counter={counter}>
      <div className="with-sidebar">
        <nav className="sidebar" aria-label={t.menu.categories}>
          {menus.map((menu) => (
            <div key={menu.href}>
              <p className="eyebrow">{menu.name}</p>
              {menu.shelves.map((category) => (
                <a
                  key={category.href}
                  href={category.href}
                  aria-current={trail.includes(category) ? 'page' : undefined}
                >
                  {category.name}
                </a>
              ))}
            </div>
          ))}
        </nav>
        <div className="stack stack--loose">
          <header>
            <Breadcrumbs trail={trail.slice(0, -1)} current={shelf.name} />
            <h1>{shelf.name}</h1>
          </header>
          {shelf.tiles.length > 0 && <Tiles tiles={shelf.tiles} currency={counter.currency} />}
          {shelf.shelves.map(({ name, href, tiles }) => (
            <section key={href} className="stack">
              <h2>
                <a className="plain" href={href}>
                  {name}
                </a>
              </h2>
              <Tiles tiles={tiles} currency={counter.currency} />
            </section>
          ))}
        </div>
      </div>
    </MenuFrame>
  )
}
