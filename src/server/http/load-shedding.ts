import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Deps } from '#platform/deps'
import { unavailable } from './respond.js'
import type { App } from './types.js'

const MAX_IN_FLIGHT = 500
const MAX_WAIT_MS = 1000
/** Fewer requests than this wait for nothing. If they are slow, it is for another reason, such as an import. */
const CROWD = 100
/** Enough to keep the database busy. While there is a queue, any more would only wait where they can't be turned away. */
const MIN_IN_FLIGHT = 30
const QUEUE_STEP_MS = 5
/** How many a step join a crowd that leaves the database free, as one does that waits for a payment provider. */
const TRICKLE = 5

/**
 * Turns away requests that have waited too long, before they cost a query, so that those admitted finish in good time.
 * SQLite serves each request as it is read, so a crowd waits on its sockets, through one long turn of the event loop.
 * PostgreSQL would take them all at once, so there it waits in a queue. An admitted request is never turned away.
 */
export function useLoadShedding(app: App, deps: Deps): void {
  if (!deps.env.rateLimits) return
  const inHand = new Set<FastifyRequest>()
  const queue: { since: number; resolve(isAdmitted: boolean): void }[] = []
  let turn: { began: number; arrived: number } | undefined

  function currentTurn(): NonNullable<typeof turn> {
    if (!turn) {
      setImmediate(() => {
        turn = undefined
      })
    }
    turn ??= { began: performance.now(), arrived: 0 }
    return turn
  }

  const isLate = (since: number): boolean => performance.now() - since > MAX_WAIT_MS

  async function serveQueue(): Promise<void> {
    while (queue.length > 0) {
      await sleep(QUEUE_STEP_MS)
      while (queue[0] && isLate(queue[0].since)) queue.shift()?.resolve(false)
      const room = Math.max(MIN_IN_FLIGHT - inHand.size, deps.db.isBacklogged() ? 0 : TRICKLE)
      for (const { resolve } of queue.splice(0, room)) resolve(true)
    }
  }

  function admit(): boolean | Promise<boolean> {
    const now = currentTurn()
    if ((++now.arrived > CROWD && isLate(now.began)) || inHand.size + queue.length >= MAX_IN_FLIGHT) return false
    if (inHand.size < CROWD && queue.length === 0) return true
    return new Promise((resolve) => queue.push({ since: performance.now(), resolve }) === 1 && serveQueue())
  }

  async function hold(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    if (!reply.raw.destroyed) inHand.add(request)
  }
  const release = async (request: FastifyRequest): Promise<void> => void inHand.delete(request)

  app.addHook('onRequest', async (request, reply) => {
    const admitted = admit()
    if (admitted !== true && !(await admitted)) return unavailable(reply, 'OVERLOADED')
    reply.raw.once('close', () => inHand.delete(request))
    return hold(request, reply)
  })
  // Waiting for a slow client's body, or streaming events to one, takes no place.
  app.addHook('preParsing', release).addHook('preValidation', hold).addHook('onSend', release)
}
