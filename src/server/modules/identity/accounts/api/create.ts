import { z } from 'zod'
import { anyone } from '#http/access'
import { toPublicCode } from '#http/public-codes'
import { errorBody } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { join } from '../http/join.js'

export function createCall(app: App, deps: Deps): void {
  const schema = { body: z.record(z.string(), z.unknown()) }

  app.post('/apiproxy/v1/account/create', { config: anyone, schema }, async (request, reply) => {
    const joined = await join(deps, reply, request.body)
    if (joined.ok) {
      const { member, cardFailure } = joined.value
      if (!cardFailure) return { userExId: member.id }
      const { cardType, problem } = cardFailure
      const { code, message } = errorBody(request, problem).error
      const details = { errorCode: code, messageId: code, message }
      return reply.status(422).send({ type: 'card-registration', cardType, ...details, userExId: member.id })
    }

    const code = toPublicCode(joined.error.code)
    const [field, message = joined.error.message] = Object.entries(joined.error.errors)[0] ?? []
    const type = field ? 'validation' : 'reputation'
    return reply.status(field ? 400 : 429).send({ type, errorCode: code, messageId: code, message, field })
  })
}
