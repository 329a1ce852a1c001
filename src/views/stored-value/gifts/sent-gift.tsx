import type { ReactElement, ReactNode } from 'react'
import { type Gift, type GiftOrder, isVoid } from '#model/gift'
import type { GiftDesign } from '#model/gift-design'
import { usePage } from '#views/context'
import { namedMoney } from '#views/format'
import { PostButton } from '#views/ui/post-button'
import { GiftArt } from './gift-art.js'
import { describeArrival } from './labels.js'

const TAGS: Partial<Record<Gift['state'], string>> = {
  claimed: 'tag tag--accent',
  bounced: 'tag tag--warning',
  disputed: 'tag tag--warning',
}

interface Props {
  order: GiftOrder
  gift: Gift
  designs: GiftDesign[]
  /** What may be done with it. */
  children: ReactNode
}

/** One gift of an order and how it stands, for its buyer or for staff. */
export function SentGift({ order, gift, designs, children }: Props): ReactElement {
  const page = usePage()
  const words = page.t.gifts
  const design = designs.find(({ productNumber }) => productNumber === gift.productNumber)
  const voided = isVoid(gift) && words.order.voided(namedMoney(page, gift.voidedCents, order.currency))
  return (
    <li className="card stack">
      <div className="sent-gift">
        {design && <GiftArt design={design} />}
        <div>
          <h2>{words.to(gift.recipientName)}</h2>
          <p className="fine-print">
            {[gift.recipientEmail, describeArrival(page, order, gift), voided].filter(Boolean).join(' · ')}
          </p>
          <div className="actions">
            <strong>{namedMoney(page, gift.amountCents, order.currency)}</strong>
            <span className={TAGS[gift.state] ?? 'tag'}>{words.order.states[gift.state]}</span>
          </div>
        </div>
      </div>
      {children}
    </li>
  )
}

export function ResendForm({ gift, action }: { gift: Gift; action: string }): ReactElement {
  const words = usePage().t.gifts.order
  const label = gift.state === 'scheduled' ? words.sendNow : words.resend
  return <PostButton action={action} name="giftId" value={gift.id} label={label} />
}
