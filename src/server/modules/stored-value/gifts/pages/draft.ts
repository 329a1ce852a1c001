import type { FastifyRequest } from 'fastify'
import { Temporal } from 'temporal-polyfill'
import { z } from 'zod'
import { typedText } from '#http/inputs'
import type { GiftDraft } from '#model/gift'
import { type Country, MARKETS } from '#model/markets'
import { CURRENCIES } from '#model/money'
import { parseTypedCents } from '#model/typed-amount'
import { explain, type Messages } from '#views/messages/index'
import { giftText, timeZone } from '../http/inputs.js'
import { amountChoices, type GiftFault, type GiftRequest } from '../rules.js'

const USUAL_TIME_ZONE = 'America/New_York'

declare module 'fastify' {
  interface Session {
    /** A form that passed its checks. It stays until it is paid for, so a decline loses nothing. */
    gift?: { requestId: string; productNumber: string; draft: GiftDraft; triedMethodId?: string }
    /** A form as it stood, finished or not, when its buyer went to choose another design. */
    unfinishedGift?: GiftDraft
  }
}

const column = z.preprocess((sent) => [sent ?? []].flat(), z.array(z.string().max(1000)).max(100))

/** The form has a row for every possible recipient, and those left empty don't count. */
export const draftForm = z
  .object({
    amount: typedText,
    customAmount: typedText,
    currency: z.enum(CURRENCIES).default('USD'),
    message: giftText,
    recipientName: column,
    recipientEmail: column,
    senderName: giftText,
    senderEmail: giftText,
    delivery: z.enum(['now', 'later', 'link']).default('now'),
    deliverAt: typedText,
    timeZone: timeZone.default(USUAL_TIME_ZONE),
  })
  .transform(({ recipientName, recipientEmail, ...rest }): GiftDraft => {
    const rows = recipientName.map((name, position) => ({ name, email: recipientEmail[position] ?? '' }))
    const recipients = rows.filter(({ name, email }) => name.trim() || email.trim())
    return { ...rest, recipients: recipients.length > 0 ? recipients : [{ name: '', email: '' }] }
  })

export function newDraft({ member, settings }: FastifyRequest, country: Country): GiftDraft {
  return draftForm.parse({
    amount: String(amountChoices(settings).suggestedCents),
    currency: MARKETS[country].currency,
    senderName: member?.firstName,
    senderEmail: member?.email,
  })
}

export function toGiftRequest(productNumber: string, draft: GiftDraft): GiftRequest {
  const { senderName, senderEmail, currency, timeZone, message, delivery } = draft
  const shared = {
    productNumber,
    message,
    amountCents: draft.customAmount.trim() ? parseTypedCents(draft.customAmount) : Number(draft.amount),
    deliveryMethod: delivery === 'link' ? 'link' : 'email',
    deliverAt: delivery === 'later' ? parseInstant(draft) : null,
  } as const
  const gifts = draft.recipients.map(({ name, email }) => ({ ...shared, recipientName: name, recipientEmail: email }))
  return { senderName, senderEmail, currency, timeZone, gifts }
}

/** NaN where it can't be read, which no rule accepts. */
function parseInstant({ deliverAt, timeZone }: GiftDraft): number {
  try {
    return Temporal.PlainDateTime.from(deliverAt).toZonedDateTime(timeZone).epochMilliseconds
  } catch {
    return Number.NaN
  }
}

/** By the id of each field. */
export function explainFaults(t: Messages, faults: GiftFault[]): Record<string, string> {
  const ownWords: Record<string, string> = t.gifts.form.errors
  return Object.fromEntries(
    faults.map((fault) => {
      const { code, field, position } = fault
      const isInRow = field === 'recipientName' || field === 'recipientEmail'
      const id = isInRow ? `${field}-${position}` : field === 'amount' ? 'customAmount' : field
      return [id, (code !== 'GIFT_DUPLICATE_RECIPIENT' && ownWords[field]) || explain(t, fault)]
    }),
  )
}
