import { z } from 'zod'
import { id } from '#http/inputs'
import { MAX_CARD_NICKNAME_CHARACTERS } from '#model/card'

export const cardParams = z.object({ cardId: id })

export const nickname = z
  .string()
  .trim()
  .max(MAX_CARD_NICKNAME_CHARACTERS)
  .regex(/^\P{Cc}*$/u)

/** Whether they are a card's number and code is for the use case to say, in the same words for every mistake. */
export const typedCardFields = z.object({ cardNumber: z.string().max(40), pin: z.string().max(40) })
