import { z } from 'zod'
import { eventType } from '#platform/events/outbox'

/** Its subject is the member. */
export const memberCreated = eventType('member.created', z.object({}))
