import type { ReactElement } from 'react'
import { type Gift, type GiftOrder, isUntouched } from '#model/gift'
import type { GiftDesign } from '#model/gift-design'
import { usePage } from '#views/context'
import { SiteLayout } from '#views/layouts/site'
import { Button, ButtonLink } from '#views/ui/button'
import { Confirm } from '#views/ui/confirm'
import { TextField } from '#views/ui/field'
import { GiftNote } from './gift-note.js'
import { paidText } from './labels.js'
import { ResendForm, SentGift } from './sent-gift.js'

interface Props {
  order: GiftOrder
  designs: GiftDesign[]
  /** The order's lasting address. */
  href: string
  /** By gift, for those that the buyer delivers. */
  claimPaths: Record<string, string>
  isNew: boolean
  correction?: RefusedCorrection
}

/** A new address for one gift, as it was typed. */
export interface RefusedCorrection {
  giftId: string
  typed: string
  error: string
}

export function GiftOrderPage({ order, designs, href, claimPaths, isNew, correction }: Props): ReactElement {
  const page = usePage()
  const words = page.t.gifts.order
  const title = words.title(order.orderNumber)
  const [first] = order.gifts
  const design = designs.find(({ productNumber }) => productNumber === first?.productNumber)
  return (
    <SiteLayout title={title} hasFooter={!isNew} isPrivate>
      <div className="page page--medium columns gift-order">
        <div className="stack stack--loose">
          <header className="heading">
            <h1>{isNew ? words.thanks : title}</h1>
            <p>{[isNew && title, paidText(page, order)].filter(Boolean).join(' · ')}</p>
            {isNew && <p>{words.receipt(order.senderEmail)}</p>}
          </header>
          <ul className="stack">
            {order.gifts.map((gift) => (
              <SentGift key={gift.id} order={order} gift={gift} designs={designs.filter((each) => each !== design)}>
                {gift.id in claimPaths && <ShareLink gift={gift} url={page.publicUrl + claimPaths[gift.id]} />}
                {isUntouched(gift) && gift.deliveryMethod === 'email' && (
                  <MailAgain
                    gift={gift}
                    action={href}
                    refused={correction?.giftId === gift.id ? correction : undefined}
                  />
                )}
              </SentGift>
            ))}
          </ul>
          <div className="actions">
            <ButtonLink href="/gift" label={words.another} />
          </div>
        </div>
        {first && design && <GiftNote design={design} message={first.message} senderName={order.senderName} />}
      </div>
    </SiteLayout>
  )
}

function ShareLink({ gift, url }: { gift: Gift; url: string }): ReactElement {
  const words = usePage().t.gifts.order
  return (
    <>
      <TextField name={`link-${gift.id}`} label={words.link} hint={words.linkHint} value={url} readOnly />
      <div className="actions needs-script">
        <Button type="button" data-share-gift={url} hidden label={words.share} />
        <Button
          type="button"
          data-copy={url}
          data-done={words.copied}
          aria-live="polite"
          label={words.copy}
          look="quiet"
        />
      </div>
    </>
  )
}

interface MailAgainProps {
  gift: Gift
  action: string
  refused?: RefusedCorrection
}

function MailAgain({ gift, action, refused }: MailAgainProps): ReactElement {
  const { order: words, form } = usePage().t.gifts
  const id = `address-${gift.id}`
  const question = { title: words.correct, text: words.correctText, confirm: words.correct }
  return (
    <div className="actions">
      <ResendForm gift={gift} action={action} />
      <Confirm id={id} action={`${action}#${id}`} {...question} isSafe>
        <input type="hidden" name="giftId" value={gift.id} />
        <TextField
          id={`${id}-email`}
          name="recipientEmail"
          type="email"
          label={form.recipientEmail(1)}
          defaultValue={refused?.typed ?? gift.recipientEmail}
          error={refused?.error}
          maxLength={254}
          required
        />
      </Confirm>
    </div>
  )
}
