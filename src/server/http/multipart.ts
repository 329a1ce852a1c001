import assert from 'node:assert/strict'
import type { Readable } from 'node:stream'
import { Busboy, type BusboyHeaders } from '@fastify/busboy'
import type { FastifyRequest } from 'fastify'
import { MAX_UPLOAD_BYTES } from '#platform/uploads'
import { MAX_BODY_BYTES } from './body-limits.js'
import type { App } from './types.js'

const MAX_PARTS = 200

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route takes one file of up to this size, beside the usual body. */
    maxFileBytes?: number
  }
}

type Form = Record<string, string | Buffer | (string | Buffer)[]>

export const takesPicture = { maxFileBytes: MAX_UPLOAD_BYTES } as const

export class FormTooLarge extends Error {
  readonly statusCode = 413
}

/** Reads a multipart form into the body, a file as a Buffer. Fastify parses only after the access check has passed. */
export function useMultipartForms(app: App): void {
  app.addHook('onRoute', ({ url, config }) => {
    assert(!config?.maxFileBytes || typeof config.access === 'object', `${url} takes files from others than staff`)
  })

  app.addContentTypeParser('multipart/form-data', async (request: FastifyRequest, payload: Readable) =>
    readForm(request, payload).catch((error: Error) => {
      payload.unpipe().resume()
      throw 'statusCode' in error ? error : Object.assign(error, { statusCode: 400 })
    }),
  )
}

function readForm({ headers, routeOptions }: FastifyRequest, payload: Readable): Promise<Form> {
  const { maxFileBytes } = routeOptions.config

  return new Promise((resolve, reject) => {
    const form: Form = Object.create(null)
    const refuse = (): void => reject(new FormTooLarge())
    const add = (name: string, value: string | Buffer): void => {
      form[name] = name in form ? [form[name] ?? [], value].flat() : value
    }

    let bytesLeft = MAX_BODY_BYTES + (maxFileBytes ?? 0)
    let textBytesLeft = MAX_BODY_BYTES
    const parser = new Busboy({
      headers: headers as BusboyHeaders,
      limits: { files: 1, parts: MAX_PARTS, fieldSize: MAX_BODY_BYTES, fileSize: maxFileBytes },
    })
    parser.on('field', (name, value, _, isTruncated) => {
      textBytesLeft -= Buffer.byteLength(name) + Buffer.byteLength(value)
      if (isTruncated || textBytesLeft < 0) refuse()
      else add(name, value)
    })
    parser.on('file', (name, file) => {
      const chunks: Buffer[] = []
      file.on('data', (chunk: Buffer) => chunks.push(chunk))
      file.on('end', () => add(name, Buffer.concat(chunks)))
      file.on('limit', refuse).on('error', reject)
    })
    parser.on('filesLimit', refuse).on('partsLimit', refuse).on('error', reject)
    parser.on('finish', () => resolve(form))

    payload.on('error', reject).pipe(parser)
    payload.on('data', (chunk: Buffer) => {
      bytesLeft -= chunk.length
      if (bytesLeft < 0) refuse()
    })
  })
}
