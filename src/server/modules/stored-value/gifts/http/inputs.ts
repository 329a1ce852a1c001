import { z } from 'zod'
import { isTimeZone } from '#modules/stores'

/** Room for 160 of the longest emoji. Characters are counted later, as people see them. */
export const giftText = z.string().max(4000).default('')

export const timeZone = z.string().max(64).refine(isTimeZone)
