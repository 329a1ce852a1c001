import type { ReactElement } from 'react'
import type { PaymentMethod } from '#model/payment-method'
import { usePage } from '#views/context'
import { Icon } from '#views/ui/icon'
import { brandName, methodLabel } from './method-label.js'

function hasExpired({ expMonth, expYear }: PaymentMethod, now: number): boolean {
  // Months count from 0 here, so this is the first instant after the card's last month.
  return expMonth !== null && expYear !== null && Date.UTC(expYear, expMonth) <= now
}

/** A saved method, drawn as the thing in one's pocket. */
export function MethodFace({ method, now }: { method: PaymentMethod; now: number }): ReactElement {
  const page = usePage()
  const words = page.t.wallet
  const { brand, lastFour, account, nickname, expMonth, expYear } = method
  const expiry = expMonth && words.expiry(expMonth, expYear ?? 0)
  return (
    <div className="method-face" data-brand={brand}>
      <div className="spread">
        <strong aria-hidden="true">{brandName(page, brand)}</strong>
        <span className="visually-hidden">{methodLabel(page, method)}</span>
        {method.isDefault && <span className="tag">{words.isDefault}</span>}
      </div>
      <Icon name={lastFour ? 'card' : 'wallet'} />
      {lastFour ? (
        <p className="method-face__number" aria-hidden="true">{`•••• ${lastFour}`}</p>
      ) : (
        <p className="method-face__account">{account}</p>
      )}
      <div className="spread">
        <span>{nickname}</span>
        {expiry &&
          (hasExpired(method, now) ? (
            <span className="tag tag--warning">{words.expired(expiry)}</span>
          ) : (
            <span>{words.expires(expiry)}</span>
          ))}
      </div>
    </div>
  )
}
