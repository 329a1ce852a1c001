import { z } from 'zod'
import { anyone } from '#http/access'
import { id } from '#http/inputs'
import { perMinute } from '#http/limits'
import type { App } from '#http/types'
import { BROWSER_EVENTS, EVENTS_PATH, MAX_EVENTS_A_CALL } from '#model/tracking'

const event = z.object({ name: z.enum(BROWSER_EVENTS), subject: id.optional() })
const body = z.object({ events: z.array(event).min(1).max(MAX_EVENTS_A_CALL) })

export function eventCalls(app: App): void {
  app.post(EVENTS_PATH, { config: { ...anyone, ...perMinute(120) }, schema: { body } }, async (request, reply) => {
    await request.track(...request.body.events)
    return reply.status(204).send()
  })
}
