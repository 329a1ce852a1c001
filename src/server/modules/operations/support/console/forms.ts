import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { id, typedText } from '#http/inputs'
import { getStaff } from '#http/staff-session'
import type { WantedAdjustment } from '../adjust.js'

/** The staff log copies it from the request. */
export const withReason = z.object({ reason: z.string().trim().min(1).max(200) })

export const adjustmentForm = withReason.extend({
  requestId: id,
  direction: z.enum(['add', 'take']),
  amount: typedText,
})

type Posted = FastifyRequest & { body: z.output<typeof adjustmentForm> }

export function readAdjustment(request: Posted, subjectId: string, size: number): WantedAdjustment {
  const { direction, reason, requestId } = request.body
  return { subjectId, amount: direction === 'add' ? size : -size, reason, requestId, staffId: getStaff(request).id }
}
