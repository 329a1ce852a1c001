import type { ReactElement } from 'react'
import type { GiftDesign } from '#model/gift-design'
import { usePage } from '#views/context'
import { GiftArt } from './gift-art.js'

interface Props {
  design: GiftDesign
  message: string
  senderName: string
}

/** A gift as its recipient sees it. In the form, a script echoes here what is typed. */
export function GiftNote({ design, message, senderName }: Props): ReactElement {
  const { t } = usePage()
  return (
    <div className="gift-note">
      <GiftArt design={design} />
      <blockquote data-echo="message" data-empty={t.gifts.form.sampleMessage} dir="auto">
        {message}
      </blockquote>
      <p data-echo="senderName" dir="auto">
        {senderName}
      </p>
    </div>
  )
}
