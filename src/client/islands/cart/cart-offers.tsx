import type { ReactElement, ReactNode } from 'react'
import type { CartOffersState, OfferRow } from '#model/cart-state'
import { withQuery } from '#model/paths'
import { Button, TextButton, TextLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { Options, TextField } from '#views/ui/field'
import { Icon } from '#views/ui/icon'
import { CartForm } from './cart-form.js'

export type OfferWords = Record<'title' | 'redeem' | 'apply' | 'remove' | 'code' | 'haveCode' | 'signIn', string>

export function CartOffers({ offers, words }: { offers: CartOffersState; words: OfferWords }): ReactElement {
  const { balance, applied, rewards, coupons, problems } = offers
  return (
    <section className="card stack cart-offers" aria-labelledby="cart-offers">
      <header className="spread">
        <h2 id="cart-offers">{words.title}</h2>
        {balance && <p className="tag">{balance}</p>}
      </header>
      {applied.map((row, position) => (
        <Row key={position} row={row} action="remove-offer" lineKey={row.lineKey} mark={<Icon name="check" />}>
          {row.isRemovable && <TextButton aria-label={row.labels.remove} label={words.remove} />}
        </Row>
      ))}
      {rewards.map(({ lines, ...row }) => (
        <Row
          key={row.code}
          row={row}
          action="apply-offer"
          lineKey={lines.length === 1 ? lines[0]?.key : undefined}
          mark={
            <>
              {row.stars}
              <Icon name="star" />
            </>
          }
        >
          {lines.length > 1 && (
            <select name="key" aria-label={row.labels.line}>
              <Options choices={lines.map(({ key, label }) => [key, label])} />
            </select>
          )}
          <Button aria-label={row.labels.redeem} label={words.redeem} look="quiet" size="small" />
        </Row>
      ))}
      {coupons.map((row) => (
        <Row key={row.code} row={row} action="apply-offer" mark={<Icon name="gift" />}>
          <Button aria-label={row.labels.use} label={words.apply} look="quiet" size="small" />
        </Row>
      ))}
      {problems.map((problem) => (
        <Callout key={problem} tone="problem">
          {problem}
        </Callout>
      ))}
      <details key={applied.length}>
        <summary>{words.haveCode}</summary>
        <CartForm action="apply-offer" className="field-and-button" draft="promo code">
          <TextField
            name="code"
            label={words.code}
            maxLength={30}
            autoCapitalize="characters"
            autoComplete="off"
            required
          />
          <Button label={words.apply} look="quiet" />
        </CartForm>
      </details>
      {!balance && <TextLink href={withQuery('/account/signin', { returnUrl: '/menu/cart' })} label={words.signIn} />}
    </section>
  )
}

interface RowProps {
  row: OfferRow
  action: 'apply-offer' | 'remove-offer'
  lineKey?: string
  mark: ReactNode
  children: ReactNode
}

function Row({ row, action, lineKey, mark, children }: RowProps): ReactElement {
  return (
    <CartForm action={action} lineKey={lineKey} className={action === 'remove-offer' ? 'perk perk--applied' : 'perk'}>
      <input type="hidden" name="code" value={row.code} />
      <span className="perk__mark">{mark}</span>
      <div>
        <h3>{row.title}</h3>
        <p>{row.detail}</p>
      </div>
      {children}
    </CartForm>
  )
}
