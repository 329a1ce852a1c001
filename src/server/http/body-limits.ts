import { Transform } from 'node:stream'
import type { FastifyRequest } from 'fastify'
import { refuse } from './respond.js'
import type { App } from './types.js'

export const MAX_BODY_BYTES = 1024 * 1024
const MAX_NESTING = 12
/** Parsing a body and checking it take time by the number of its values, far more than by its size. */
const MAX_VALUES = 20_000
/** An order, a sign-in or a provider's event is smaller than this, and is never turned away for the size of others. */
const SMALL_BODY_BYTES = 16 * 1024
const MAX_BYTES_IN_HAND = 16 * MAX_BODY_BYTES

/** One of these characters comes before each value. */
const VALUE_MARKS: Record<string, string> = { 'application/json': ',[{', 'application/x-www-form-urlencoded': '&' }

export class TooManyLargeBodies extends Error {
  readonly statusCode = 503
}

/** Bounds the memory that bodies take together, and the work of parsing each, while they are still arriving. */
export function useBodyLimits(app: App): void {
  let bytesInHand = 0

  app.addHook('preParsing', async (request, reply, payload) => {
    if (hasSmallBody(request) || reply.raw.destroyed) return payload
    const marks = VALUE_MARKS[request.mediaType ?? ''] ?? ''
    let bytes = 0
    let values = 0

    function admit(chunk: Buffer): Error | undefined {
      values += countMarks(chunk, marks)
      if (values > MAX_VALUES)
        return Object.assign(new Error(`it holds over ${MAX_VALUES} values`), { statusCode: 400 })
      if (request.staff) return
      bytes += chunk.length
      bytesInHand += chunk.length
      if (bytes > SMALL_BODY_BYTES && bytesInHand > MAX_BYTES_IN_HAND) return new TooManyLargeBodies()
    }

    const meter = new Transform({ transform: (chunk, _, done) => (reply.sent ? done() : done(admit(chunk), chunk)) })
    const dropTheRest = (): void => void payload.unpipe(meter).resume()
    reply.raw.once('close', () => {
      dropTheRest()
      bytesInHand -= bytes
    })
    return payload.on('error', (error) => meter.destroy(error)).pipe(meter.on('error', dropTheRest))
  })

  // Fastify hangs up on a body that it refuses, and a client that is still sending then never reads why.
  app.addHook('onError', async (request, reply) => {
    if (!request.raw.complete) reply.removeHeader('connection')
  })

  app.addHook('preValidation', async (request, reply) => {
    if (![request.params, request.query, request.body].every((input) => isStorable(input))) {
      return refuse(reply, 400, {
        code: 'INVALID_REQUEST',
        detail: 'it is nested too deeply or holds a NUL or a broken character',
      })
    }
  })
}

function hasSmallBody({ headers }: FastifyRequest): boolean {
  return !headers['transfer-encoding'] && Number(headers['content-length'] ?? 0) <= SMALL_BODY_BYTES
}

function countMarks(chunk: Buffer, marks: string): number {
  let count = 0
  for (const byte of Buffer.from(marks)) {
    for (let at = chunk.indexOf(byte); at !== -1 && count <= MAX_VALUES; at = chunk.indexOf(byte, at + 1)) count += 1
  }
  return count
}

/** PostgreSQL can't hold a NUL, so neither database is offered one. Half a surrogate pair has no UTF-8 at all. */
function isStorable(value: unknown, depth = 0): boolean {
  if (typeof value === 'string') return !value.includes('\0') && value.isWellFormed()
  if (typeof value !== 'object' || value === null || Buffer.isBuffer(value)) return true
  return (
    depth < MAX_NESTING &&
    Object.entries(value).every(([key, inner]) => isStorable(key) && isStorable(inner, depth + 1))
  )
}
