import type { ReactElement } from 'react'
import { CartLines } from '#client/islands/cart/cart-lines'
import { CartSummary } from '#client/islands/cart/cart-summary'
import type { CartReview } from '#model/cart'
import { usePage } from '#views/context'
import { CheckoutLayout } from '#views/layouts/focused'
import { Island } from '#views/ui/island'
import { BlockedDialog } from './blocked-dialog.js'
import { cartState } from './cart-state.js'

export function CartPage({ review, blocked }: { review: CartReview; blocked: boolean }): ReactElement {
  const page = usePage()
  const { t } = page
  const initial = cartState(page, review)
  return (
    <CheckoutLayout title={t.cart.title} back={{ href: '/menu', label: t.cart.back }}>
      <div className="columns">
        <Island
          name="cart-lines"
          component={CartLines}
          props={{ initial, words: t.cart.lines, offerWords: t.cart.offers }}
        />
        <Island name="cart-summary" component={CartSummary} props={{ initial, words: t.cart.summary }} />
      </div>
      {blocked && review.lines.length > 0 && <BlockedDialog review={review} />}
    </CheckoutLayout>
  )
}
