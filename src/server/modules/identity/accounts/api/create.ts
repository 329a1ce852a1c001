import { z } from 'zod'
import { anyone } from '#http/access'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { explain } from '#views/messages/index'
import { join } from '../http/join.js'

export function createCall(app: App, deps: Deps): void {
  const schema = { body: z.record(z.string(), z.unknown()) }

  app.post('/apiproxy/v1/account/create', { config: anyone, schema }, async (request, reply) => {
    const joined = await join(deps, reply, request.body)
    if (joined.ok) {
      const { member, cardFailure } = joined.value
      if (!cardFailure) return { userExId: member.id }
      const { cardType, problem } = cardFailure
      const details = { errorCode: problem.code, messageId: problem.code, message: explain(request.site.t, problem) }
      return reply.status(422).send({ type: 'card-registration', cardType, ...details, userExId: member.id })
    }

    const { code, errors } = joined.error
    const [field, message = joined.error.message] = Object.entries(errors)[0] ?? []
    const type = field ? 'validation' : 'reputation'
    return reply.status(field ? 400 : 429).send({ type, errorCode: code, messageId: code, message, field })
  })
}
