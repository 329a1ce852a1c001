import { z } from 'zod'
import { id, typedText } from '#http/inputs'

/** The staff log copies it from the request. */
export const withReason = z.object({ reason: z.string().trim().min(1).max(200) })

export const adjustmentForm = withReason.extend({
  requestId: id,
  direction: z.enum(['add', 'take']),
  amount: typedText,
})

export const signed = (direction: 'add' | 'take', amount: number): number => (direction === 'add' ? amount : -amount)
