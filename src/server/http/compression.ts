import { brotliCompressSync, constants } from 'node:zlib'
import compress from '@fastify/compress'
import type { FastifyRequest } from 'fastify'
import type { App } from './types.js'

/** Setting up Brotli's usual 4 MB window takes longer than compressing a page. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 16 } }
/** Up to this size, handing a reply to the thread pool costs more than compressing it on the spot. */
const MAX_SYNC_BYTES = 128 * 1024

export async function useCompression(app: App): Promise<void> {
  await app.register(compress, {
    encodings: ['br', 'gzip'],
    brotliOptions: BROTLI,
    syncThreshold: MAX_SYNC_BYTES,
    globalDecompression: false,
  })
}

export const brotli = (text: string): Buffer => brotliCompressSync(text, BROTLI)

/** As browsers say it. One that weighs its encodings is left to the plugin. */
export const takesBrotli = ({ headers }: FastifyRequest): boolean =>
  /(^|,) *br *(,|$)/.test(String(headers['accept-encoding']))
