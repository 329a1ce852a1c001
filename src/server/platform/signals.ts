import { EventEmitter } from 'node:events'
import type { Database, Tx } from './database/index.js'

/** Hints that something changed. One can be lost, so listeners also poll. */
export interface Signals {
  /** Within this process. */
  emitOnCommit(tx: Tx, topic: string): void
  /** To every process. */
  broadcastOnCommit(tx: Tx, topics: string[]): void
  /** Returns how to stop listening. */
  listen(topic: string, listener: () => void): () => void
  /** Passes on other processes' broadcasts, until the database closes. `onMissed` is for when any topic may have had one. */
  hearOthers(onMissed: () => void): void
}

export function createSignals(db: Database): Signals {
  const emitter = new EventEmitter().setMaxListeners(0)
  const emit = (topic: string): void => void emitter.emit(topic)
  return {
    emitOnCommit: (tx, topic) => tx.afterCommit(() => emit(topic)),
    broadcastOnCommit: (tx, topics) =>
      tx.afterCommit(() => {
        topics.forEach(emit)
        db.notify(topics)
      }),
    listen(topic, listener) {
      emitter.on(topic, listener)
      return () => void emitter.off(topic, listener)
    },
    hearOthers: (onMissed) => db.listen(emit, onMissed),
  }
}
