// Fifty stores' buttons share three forms, and have no `type`: htmx visits every form and every `[type=submit]` as the
// page loads, and two hundred of them held up a phone.
import type { ComponentProps, ReactElement } from 'react'
import type { Located } from '#model/locator'
import { PANEL_ID } from '#model/map-scene'
import { isReady } from '#model/store'
import { usePage } from '#views/context'
import { Icon } from '#views/ui/icon'
import { partial } from '#views/ui/partial'
import { HiddenFields } from './hidden-fields.js'
import type { Locator } from './locator-state.js'

const FAVORITES = '/store-locator/favorites'

export function StoreForms({ locator: { query } }: { locator: Locator }): ReactElement {
  const { url } = usePage()
  return (
    <>
      <form id="order-here" method="post" action="/menu/store">
        <HiddenFields fields={{ cart: query.cart, returnUrl: query.returnUrl, from: url }} />
      </form>
      {['add', 'remove'].map((action) => (
        <form
          key={action}
          id={`${action}-favorite`}
          method="post"
          action={FAVORITES}
          hx-post={FAVORITES}
          {...partial(PANEL_ID, 'queue all')}
        >
          <HiddenFields fields={{ action, from: url }} />
        </form>
      ))}
    </>
  )
}

function StoreButton({ located, ...props }: { located: Located } & ComponentProps<'button'>): ReactElement {
  return <button name="storeNumber" value={located.store.storeNumber} {...props} />
}

export function FavoriteButton({ located }: { located: Located }): ReactElement {
  const { store, isFavorite } = located
  return (
    <StoreButton
      located={located}
      form={isFavorite ? 'remove-favorite' : 'add-favorite'}
      className="icon-button favorite"
      aria-pressed={isFavorite}
      aria-label={usePage().t.stores.favorites.toggle(store.name)}
    >
      <Icon name="heart" />
    </StoreButton>
  )
}

/** It stays pressable where the store can't take the order, and the answer says why. */
export function OrderHere({ located, className }: { located: Located; className: string }): ReactElement {
  const words = usePage().t.stores
  return (
    <StoreButton
      located={located}
      form="order-here"
      className={isReady(located) ? className : `${className} button--quiet`}
      aria-label={words.orderAt(located.store.name)}
    >
      {words.orderHere}
    </StoreButton>
  )
}
