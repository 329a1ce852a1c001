import { getUserAgent } from '#http/member-session'
import type { App } from '#http/types'
import type { TrackedEvent } from '#model/tracking'
import type { Deps } from '#platform/deps'
import { toNetwork } from '#platform/throttle'
import { refusesMeasurement } from '../../preferences/http/measurement.js'
import { recordEvents } from '../record-events.js'

declare module 'fastify' {
  interface FastifyRequest {
    /** Records events unless the visitor has opted out, and says whether it did. It never fails a request. */
    track(...events: TrackedEvent[]): Promise<boolean>
  }
}

export function useTracking(app: App, deps: Deps): void {
  app.decorateRequest('track', async function (...events) {
    if (refusesMeasurement(deps, this)) return false
    const browser = `${toNetwork(this.ip)} ${getUserAgent(this)}`
    return recordEvents(deps, { member: this.member, browser }, events).catch((err) => {
      this.log.warn({ err }, 'An event was not recorded')
      return false
    })
  })
}
