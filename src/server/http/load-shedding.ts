import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Deps } from '#platform/deps'
import { unavailable } from './respond.js'
import type { App } from './types.js'

const MAX_IN_FLIGHT = 500
const MAX_TURN_MS = 1000
/** A turn that is long with fewer requests than this was held up by something else, such as an import. */
const CROWD = 100

/**
 * Turns new requests away, before they cost a query, so that the ones already admitted finish in good time.
 * A slow database shows as many requests in hand, and a busy processor as one long turn of the event loop.
 */
export function useLoadShedding(app: App, deps: Deps): void {
  if (!deps.env.rateLimits) return
  const inHand = new Set<FastifyRequest>()
  let turn: { began: number; admitted: number } | undefined

  function currentTurn(): NonNullable<typeof turn> {
    if (!turn) {
      setImmediate(() => {
        turn = undefined
      })
    }
    turn ??= { began: performance.now(), admitted: 0 }
    return turn
  }

  async function hold(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (!reply.raw.destroyed) inHand.add(request)
  }
  const release = async (request: FastifyRequest): Promise<void> => void inHand.delete(request)

  app.addHook('onRequest', async (request, reply) => {
    const now = currentTurn()
    const isBehind = now.admitted >= CROWD && performance.now() - now.began > MAX_TURN_MS
    if (isBehind || inHand.size >= MAX_IN_FLIGHT) return unavailable(reply, 'OVERLOADED')
    now.admitted += 1
    reply.raw.once('close', () => inHand.delete(request))
    return hold(request, reply)
  })
  // Waiting for a slow client's body, or streaming events to one, takes no place.
  app.addHook('preParsing', release).addHook('preValidation', hold).addHook('onSend', release)
}
