import { setTimeout as sleep } from 'node:timers/promises'
import type { App } from '#http/types'
import { probeCheckout } from '#modules/sales'
import { MINUTE, SECOND } from '#platform/clock'
import { isOutage } from '#platform/database/outage'
import type { Deps } from '#platform/deps'
import { readKeyValue } from '#platform/key-values'

const PATIENCE_MS = 3 * SECOND

/** `/livez` says whether to restart this process, and `/healthz` whether it can take an order. */
export function healthRoutes(app: App, deps: Deps): void {
  const quiet = { logLevel: 'warn' } as const

  let diskTrustedUntil = 0
  let probing: Promise<void> | undefined

  app.addHook('onError', async (_request, _reply, error) => {
    if (isOutage(error)) diskTrustedUntil = 0
  })

  async function probe(): Promise<void> {
    const touchesDisk = Date.now() >= diskTrustedUntil
    await Promise.all([readKeyValue(deps.db.read, 'mode'), probeCheckout(deps, touchesDisk)])
    if (touchesDisk) diskTrustedUntil = Date.now() + MINUTE
  }

  app.get('/livez', quiet, async () => ({ status: 'ok' }))

  app.get('/healthz', quiet, async (_, reply) => {
    // Callers share a probe, so that many of them don't take up the connections that it asks about.
    probing ??= probe().finally(() => {
      probing = undefined
    })
    if (await succeedsSoon(probing)) return { status: 'ok', mode: deps.mode }
    const error = { code: 'TEMPORARILY_UNAVAILABLE', message: 'The database is not taking orders.' }
    return reply.status(503).send({ error })
  })
}

export function succeedsSoon(work: Promise<unknown>): Promise<boolean> {
  return Promise.race([work.then(() => true), sleep(PATIENCE_MS, false, { ref: false })]).catch(() => false)
}
