import { PassThrough } from 'node:stream'
import type { Deps } from '#platform/deps'
import { createWatcher, type Watched } from '#platform/watcher'
import type { App } from './types.js'

const HEARTBEAT_MS = 20_000
/** The browser reconnects at once, and so has its permission checked again. */
const LIFETIME_MS = 600_000

declare module 'fastify' {
  interface FastifyReply {
    /**
     * Server-sent events that carry only a version: now, and whenever it changes. A page that shows another one
     * fetches itself again, so nothing is missed across a lost connection.
     */
    versions(watched: Watched): FastifyReply
  }
}

export function useEventStreams(app: App, deps: Deps): void {
  const watch = createWatcher(deps)
  const open = new Set<PassThrough>()
  app.addHook('preClose', async () => {
    for (const stream of open) stream.end()
  })

  app.decorateReply('versions', function (watched) {
    const stream = new PassThrough()
    const send = (text: string): unknown => stream.writable && stream.write(`${text}\n\n`)
    send('retry: 1000')

    const unwatch = watch(watched, { onVersion: (version) => send(`data: ${version}`), onError: () => stream.end() })
    const ending = setTimeout(() => stream.end(), LIFETIME_MS)
    const heartbeat = setInterval(send, HEARTBEAT_MS, ':')
    stream.once('close', () => {
      open.delete(stream)
      unwatch()
      clearTimeout(ending)
      clearInterval(heartbeat)
    })
    open.add(stream)

    return this.type('text/event-stream').headers({ 'x-accel-buffering': 'no', connection: 'close' }).send(stream)
  })
}
