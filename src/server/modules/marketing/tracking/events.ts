import { z } from 'zod'
import { FUNNEL_STEPS } from '#model/reports'
import { eventType } from '#platform/events/outbox'

/** A visit, which is the subject, has taken a step towards an order, perhaps not for the first time. */
export const visitStepped = eventType('visit.stepped', z.object({ step: z.enum(FUNNEL_STEPS) }))
