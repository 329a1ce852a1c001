import { z } from 'zod'
import { id } from '#http/inputs'
import { MAX_CARD_NICKNAME_CHARACTERS } from '#model/card'
import { oneLine } from '#platform/one-line'

export const cardParams = z.object({ cardId: id })

export const nickname = oneLine(MAX_CARD_NICKNAME_CHARACTERS)

/** Whether they are a card's number and code is for the use case to say, in the same words for every mistake. */
export const typedCardFields = z.object({ cardNumber: z.string().max(40), pin: z.string().max(40) })
