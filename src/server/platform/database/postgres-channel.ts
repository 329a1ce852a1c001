import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import { newId } from '../ids.js'
import { inBatches } from './batches.js'
import type { Database } from './types.js'

/** A NOTIFY takes a lock that the whole cluster shares, so no sale's transaction has one, and many sales share each. */
const GATHER_MS = 100
/** A payload holds 8,000 bytes. */
const MAX_TOPICS_IN_A_PAYLOAD = 100
const RECONNECT_MS = 1000

const ignore = (): void => undefined

/** LISTEN and NOTIFY. Whatever fails here is made up for by the listeners' poll. */
export function openChannel(pool: pg.Pool): Pick<Database, 'notify' | 'listen' | 'close'> {
  const self = newId('node')
  const unsent = new Set<string>()
  let sending = Promise.resolve()
  let listener: pg.Client | undefined
  let isClosed = false

  async function send(): Promise<void> {
    await sleep(GATHER_MS)
    const payloads = [...inBatches([...unsent], MAX_TOPICS_IN_A_PAYLOAD)].map((some) => [self, ...some].join('\n'))
    unsent.clear()
    await pool.query("select pg_notify('signals', unnest($1::text[]))", [payloads]).catch(ignore)
  }

  function listen(onTopic: (topic: string) => void, onMissed: () => void): void {
    if (isClosed) return
    const client = new pg.Client(pool.options)
    listener = client
    client.on('error', ignore).on('notification', ({ payload = '' }) => {
      const [sender, ...topics] = payload.split('\n')
      if (sender !== self) topics.forEach(onTopic)
    })
    client.once('end', () => setTimeout(listen, RECONNECT_MS, onTopic, onMissed).unref())
    client
      .connect()
      .then(() => client.query('listen signals'))
      .then(onMissed, () => client.end())
  }

  return {
    listen,
    notify(topics) {
      if (unsent.size === 0) sending = sending.then(send)
      for (const topic of topics) unsent.add(topic)
    },
    async close() {
      isClosed = true
      await Promise.all([sending, listener?.end()])
    },
  }
}
