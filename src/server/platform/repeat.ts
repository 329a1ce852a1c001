import { setTimeout as sleep } from 'node:timers/promises'
import type { Deps } from './deps.js'

/**
 * Does `work` now, and again after each pause, which a signal of `topic` cuts short. Returns how to stop, which waits
 * for the round in hand.
 */
export function repeat(deps: Deps, pauseMs: number, work: () => Promise<unknown>, topic?: string): () => Promise<void> {
  let isStopping = false
  let pause: AbortController
  const unlisten = topic ? deps.signals.listen(topic, () => pause.abort('woken')) : undefined

  async function loop(): Promise<void> {
    while (!isStopping) {
      // Made before the work, so that a signal during it isn't missed.
      pause = new AbortController()
      await work().catch((err) => deps.log.warn({ err }, 'background work failed, and will be tried again'))
      await sleep(pauseMs, undefined, { signal: pause.signal }).catch(() => undefined)
    }
  }
  const looping = loop()

  return () => {
    isStopping = true
    unlisten?.()
    pause.abort()
    return looping
  }
}
