import { z } from 'zod'

export { centsOfTyped } from '#model/typed-amount'

/** A form's field, kept as it was typed so that it can be shown again. */
export const typedText = z.string().max(200).default('')
