import { PassThrough } from 'node:stream'
import { SECOND } from '#platform/clock'
import type { Deps } from '#platform/deps'
import type { App } from './types.js'

const POLL_MS = SECOND
const HEARTBEAT_POLLS = 20
/** The browser reconnects at once, and so has its permission checked again. */
const LIFETIME_MS = 600 * SECOND

declare module 'fastify' {
  interface FastifyReply {
    /**
     * Server-sent events that carry only a version: now, and whenever it changes. A page that shows another one
     * fetches itself again, so nothing is missed across a lost connection.
     */
    versions(topic: string, readVersion: () => Promise<string | undefined>): FastifyReply
  }
}

export function useEventStreams(app: App, deps: Deps): void {
  const open = new Set<PassThrough>()
  app.addHook('preClose', async () => {
    for (const stream of open) stream.end()
  })

  app.decorateReply('versions', function (topic, readVersion) {
    const stream = new PassThrough()
    const send = (text: string): unknown => stream.writable && stream.write(`${text}\n\n`)
    let sent: string | undefined
    let checking = false
    let polls = 0

    async function check(): Promise<void> {
      if (checking) return
      checking = true
      try {
        const version = await readVersion()
        if (version !== sent) send(`data: ${version}`)
        sent = version
      } catch (err) {
        deps.log.warn({ err }, 'an event stream could not be refreshed')
        stream.end()
      }
      checking = false
    }

    const unlisten = deps.signals.listen(topic, check)
    const ending = setTimeout(() => stream.end(), LIFETIME_MS)
    const poll = setInterval(() => (++polls % HEARTBEAT_POLLS === 0 ? send(':') : check()), POLL_MS)
    stream.once('close', () => {
      open.delete(stream)
      unlisten()
      clearTimeout(ending)
      clearInterval(poll)
    })
    open.add(stream)
    send('retry: 1000')
    void check()

    return this.type('text/event-stream').headers({ 'x-accel-buffering': 'no', connection: 'close' }).send(stream)
  })
}
