import { setImmediate as nextTurn } from 'node:timers/promises'
import { and, eq } from 'drizzle-orm'
import type { Deps } from '#platform/deps'
import { importChunks } from '../tables.js'

/** Each is a transaction of its own, with a turn for other requests in between. */
const CHUNK_BYTES = 256 * 1024

type File = typeof importChunks.$inferSelect.file

const chunkAt = (runId: string, file: File, position: number) =>
  and(eq(importChunks.runId, runId), eq(importChunks.file, file), eq(importChunks.position, position))

export async function saveFile(deps: Deps, runId: string, file: File, bytes: Buffer): Promise<void> {
  await dropFile(deps, runId, file)
  for (let position = 0; position * CHUNK_BYTES < bytes.length; position += 1) {
    const sealed = deps.secrets.seal(bytes.toString('base64', position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES))
    await deps.db.tx((tx) => tx.insert(importChunks).values({ runId, file, position, sealed }).onConflictDoNothing())
    await nextTurn()
  }
}

export async function* readFile(deps: Deps, runId: string, file: File): AsyncGenerator<Buffer> {
  for (let position = 0; ; position += 1) {
    const chunk = await deps.db.read
      .select()
      .from(importChunks)
      .where(chunkAt(runId, file, position))
      .get()
    if (!chunk) return
    yield Buffer.from(deps.secrets.unseal(chunk.sealed), 'base64')
  }
}

export async function dropFile({ db }: Deps, runId: string, file: File): Promise<void> {
  const chunks = await db.read
    .select({ position: importChunks.position })
    .from(importChunks)
    .where(and(eq(importChunks.runId, runId), eq(importChunks.file, file)))
  for (const { position } of chunks) {
    await db.tx((tx) => tx.delete(importChunks).where(chunkAt(runId, file, position)))
    await nextTurn()
  }
}
