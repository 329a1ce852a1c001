import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { anyone, signedIn } from '#http/access'
import { instant } from '#http/inputs'
import { getMember } from '#http/member-session'
import type { App } from '#http/types'
import { type StreamItem, TASKS } from '#model/feed'
import { guessTimeZone } from '#modules/sales/cart/http/guess-time-zone'
import type { Deps } from '#platform/deps'
import { markTaskSeen } from '../onboarding.js'
import { isModifiedSince, readStream } from '../read-stream.js'
import { guestItemsJson, memberItemJson } from './stream-json.js'

const querystring = z.object({
  streamItemTypes: z.string().max(500).optional(),
  /** No other is kept: an item that has ended is gone. */
  streamItemStatus: z.string().toLowerCase().pipe(z.literal('active')).optional(),
  modifiedSince: instant.optional(),
})

export function streamCalls(app: App, deps: Deps): void {
  async function answer(
    reply: FastifyReply,
    memberId: string | null,
    { streamItemTypes, modifiedSince }: z.output<typeof querystring>,
    toJson: (items: StreamItem[]) => object,
  ): Promise<FastifyReply> {
    const member = memberId ? { memberId, timeZone: await guessTimeZone(deps, reply.request) } : null
    const stream = await readStream(deps, reply.request.settings, member)
    const isModified = await isModifiedSince(deps, memberId, stream, modifiedSince)
    if (!isModified && !stream.isPartial) return reply.status(304).send()

    const wanted = streamItemTypes ? streamItemTypes.toLowerCase().split(/\s*,\s*/) : undefined
    const items = stream.items.filter(({ type }) => wanted?.includes(type.toLowerCase()) ?? true)
    return reply.status(stream.isPartial ? 206 : 200).send(toJson(items))
  }

  app.get('/apiproxy/v1/stream-items', { config: signedIn, schema: { querystring } }, (request, reply) =>
    answer(reply, getMember(request).id, request.query, (items) => ({
      streamItems: items.map((item) => memberItemJson(request.site, item)),
    })),
  )

  app.get('/apiproxy/v1/unauth/stream-items', { config: anyone, schema: { querystring } }, (request, reply) =>
    answer(reply, null, request.query, (items) => guestItemsJson(request.site, items)),
  )

  const seen = { body: z.object({ task: z.enum(TASKS) }) }
  app.post('/apiproxy/v1/onboarding/seen', { config: signedIn, schema: seen }, async (request, reply) => {
    await markTaskSeen(deps, getMember(request).id, request.body.task)
    return reply.status(204).send()
  })
}
