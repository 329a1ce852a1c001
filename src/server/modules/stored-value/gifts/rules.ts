import {
  countCharacters,
  type GiftAmounts,
  type GiftItem,
  MAX_MESSAGE_CHARACTERS,
  MAX_RECIPIENT_NAME_CHARACTERS,
  MAX_RECIPIENTS,
  MAX_SENDER_NAME_CHARACTERS,
} from '#model/gift'
import type { Currency } from '#model/money'
import type { Settings } from '#modules/settings'
import { DAY } from '#platform/clock'
import { isEmail, normalizeEmail } from '#platform/email-address'

const FURTHEST_DELIVERY_MS = 366 * DAY

export interface GiftRequest {
  senderName: string
  senderEmail: string
  currency: Currency
  /** The one that its dates are shown in. */
  timeZone: string
  gifts: GiftItem[]
}

/** A broken rule. `position` says which gift broke it. */
export type GiftFault = { position?: number } & (
  | { code: 'GIFT_AMOUNT_INVALID'; field: 'amount'; leastCents: number; mostCents: number }
  | { code: 'GIFT_MESSAGE_INVALID'; field: 'message' }
  | { code: 'GIFT_DATE_INVALID'; field: 'deliverAt' }
  | { code: 'GIFT_SENDER_INVALID'; field: 'senderName' | 'senderEmail' }
  | { code: 'GIFT_RECIPIENT_INVALID'; field: 'recipientName' | 'recipientEmail' }
  | { code: 'GIFT_RECIPIENT_COUNT'; field: 'recipients' }
  | { code: 'GIFT_DUPLICATE_RECIPIENT'; field: 'recipientEmail' }
)

/** A name goes into a subject line, so it is one line whatever was pasted. */
const normalizeName = (text: string): string => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim()

const normalizeMessage = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, ' ')
    .trim()

export function normalizeRequest(request: GiftRequest): GiftRequest {
  return {
    ...request,
    senderName: normalizeName(request.senderName),
    senderEmail: normalizeEmail(request.senderEmail),
    gifts: request.gifts.map((gift) => ({
      ...gift,
      recipientName: normalizeName(gift.recipientName),
      message: normalizeMessage(gift.message),
      ...(gift.deliveryMethod === 'email'
        ? { recipientEmail: normalizeEmail(gift.recipientEmail) }
        : { recipientEmail: '', deliverAt: null }),
    })),
  }
}

/** Everything that is wrong with a request, so that a form can say it all at once. */
export function findGiftFaults(given: GiftRequest, settings: Settings, now: number): GiftFault[] {
  const { senderName, senderEmail, gifts } = normalizeRequest(given)
  if (gifts.length === 0 || gifts.length > MAX_RECIPIENTS)
    return [{ code: 'GIFT_RECIPIENT_COUNT', field: 'recipients' }]

  const faults = gifts.flatMap((gift, position) =>
    faultsOfGift(gift, settings, now).map((fault): GiftFault => ({ ...fault, position })),
  )
  if (!fits(senderName, MAX_SENDER_NAME_CHARACTERS)) faults.push({ code: 'GIFT_SENDER_INVALID', field: 'senderName' })
  if (!isEmail(senderEmail)) faults.push({ code: 'GIFT_SENDER_INVALID', field: 'senderEmail' })

  // Buyers may send several to themselves, to print and hand out.
  const emails = gifts.map((gift) => gift.recipientEmail)
  for (const [position, email] of emails.entries()) {
    if (isEmail(email) && email !== senderEmail && emails.indexOf(email) < position)
      faults.push({ code: 'GIFT_DUPLICATE_RECIPIENT', field: 'recipientEmail', position })
  }
  return faults
}

/** A tile that could not be bought is not offered. */
export function amountChoices(settings: Settings): GiftAmounts {
  const range = amountRange(settings)
  const clamp = (cents: number): number => Math.min(range.mostCents, Math.max(range.leastCents, cents))
  const suggestedCents = clamp(settings.defaultGiftAmount)
  const options = new Set([suggestedCents, ...settings.giftAmountOptions.filter((cents) => cents === clamp(cents))])
  return { ...range, suggestedCents, options: [...options].sort((a, b) => a - b) }
}

function amountRange(settings: Settings): { leastCents: number; mostCents: number } {
  const mostCents = Math.min(settings.giftCustomAmountMax, settings.cardMaximumBalance, settings.cardDailyLoadLimit)
  return { leastCents: settings.giftCustomAmountMin, mostCents }
}

function faultsOfGift(gift: GiftItem, settings: Settings, now: number): GiftFault[] {
  const { amountCents, deliverAt } = gift
  const range = amountRange(settings)
  const faults: GiftFault[] = []

  if (!(amountCents >= range.leastCents && amountCents <= range.mostCents))
    faults.push({ code: 'GIFT_AMOUNT_INVALID', field: 'amount', ...range })
  if (!fits(gift.message, MAX_MESSAGE_CHARACTERS)) faults.push({ code: 'GIFT_MESSAGE_INVALID', field: 'message' })
  if (deliverAt !== null && !(deliverAt > now && deliverAt <= now + FURTHEST_DELIVERY_MS))
    faults.push({ code: 'GIFT_DATE_INVALID', field: 'deliverAt' })
  if (!fits(gift.recipientName, MAX_RECIPIENT_NAME_CHARACTERS))
    faults.push({ code: 'GIFT_RECIPIENT_INVALID', field: 'recipientName' })
  if (gift.deliveryMethod === 'email' && !isEmail(gift.recipientEmail))
    faults.push({ code: 'GIFT_RECIPIENT_INVALID', field: 'recipientEmail' })
  return faults
}

function fits(text: string, maxCharacters: number): boolean {
  return text !== '' && countCharacters(text) <= maxCharacters
}
