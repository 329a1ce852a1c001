import type { FastifyContextConfig, FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { App } from './types.js'

interface Operation<Variables> {
  config: FastifyContextConfig
  variables: z.ZodType<Variables>
  /** Returns the answer's `data`, or the reply if it has refused. */
  run(variables: Variables, request: FastifyRequest, reply: FastifyReply): Promise<object>
}

/** A named operation takes `{variables}` and answers `{data}`. Each is a route of its own, with its own rules. */
export function operation<Variables>(app: App, name: string, { config, variables, run }: Operation<Variables>): void {
  const body = z.object({ variables: variables.prefault({} as never) })

  app.post(`/apiproxy/v1/graph/${name}`, { config, schema: { body } }, async (request, reply) => {
    const data = await run(request.body.variables as Variables, request, reply)
    return reply.sent ? reply : { data }
  })
}
