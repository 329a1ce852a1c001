import { STATUS_CODES } from 'node:http'
import type { FastifyError } from 'fastify'
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod'
import { z } from 'zod'
import { isOutage } from '#platform/database/outage'
import type { Problem } from '#views/messages/index'
import { TooManyLargeBodies } from './body-limits.js'
import { notFound, refuse, unavailable } from './respond.js'
import type { App } from './types.js'

export function useErrorPages(app: App): void {
  app.setNotFoundHandler((_, reply) => notFound(reply))

  app.setErrorHandler((error: FastifyError, request, reply) => {
    if (error instanceof TooManyLargeBodies) return unavailable(reply, 'OVERLOADED')
    const status = error instanceof z.ZodError ? 400 : (error.statusCode ?? 500)
    if (status >= 400 && status < 500) return refuse(reply, status, toProblem(error, status))
    request.log.error({ err: error }, 'request failed')
    if (!isOutage(error)) return refuse(reply, 500, { code: 'UNEXPECTED_ERROR' })
    // Or sending this answer would try to save the session, and fail in turn.
    Object.assign(request, { session: null })
    return unavailable(reply, 'TEMPORARILY_UNAVAILABLE')
  })
}

/** For pictures and tiles, and for an error page that itself fails. Fastify's own answer would quote the query. */
export function usePlainErrors(app: App): void {
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const status = error.statusCode ?? (isOutage(error) ? 503 : 500)
    if (status >= 500) request.log.error({ err: error }, 'request failed')
    const message = STATUS_CODES[status] ?? 'Error'
    const code = status >= 500 ? 'UNEXPECTED_ERROR' : status === 429 ? 'TOO_MANY_REQUESTS' : 'INVALID_REQUEST'
    return reply.status(status).type('application/json').send({ error: { code, message } })
  })
}

function toProblem(error: FastifyError, status: number): Problem {
  if (status === 413) return { code: 'TOO_LARGE' }
  if (status === 429) return { code: 'TOO_MANY_REQUESTS' }
  return { code: 'INVALID_REQUEST', detail: describeInvalidInput(error).slice(0, 300) }
}

function describeInvalidInput(error: Error): string {
  const first = (issues: { path: string; message?: string }[]): string =>
    [issues[0]?.path, issues[0]?.message].filter(Boolean).join(': ')

  if (error instanceof z.ZodError) return first(error.issues.map((issue) => ({ ...issue, path: issue.path.join('.') })))
  if (!hasZodFastifySchemaValidationErrors(error)) return error.message
  return first(error.validation.map((issue) => ({ ...issue, path: issue.instancePath.slice(1).replaceAll('/', '.') })))
}
