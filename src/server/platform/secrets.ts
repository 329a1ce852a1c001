import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto'
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { z } from 'zod'

const NONCE_BYTES = 12
const TAG_BYTES = 16

/** Everything that depends on `SECRET_KEY`. Each purpose has a key of its own. */
export interface Secrets {
  /** A keyed hash, safe in a URL. */
  sign(purpose: string, text: string): string
  seal(text: string): string
  unseal(sealed: string): string
}

export function createSecrets(secretKey: string): Secrets {
  const keyFor = (purpose: string): Buffer => Buffer.from(hkdfSync('sha256', secretKey, 'demitasse', purpose, 32))
  const sealingKey = keyFor('seal')
  const signingKey = keyFor('sign')

  return {
    sign: (purpose, text) => createHmac('sha256', signingKey).update(`${purpose}\0${text}`).digest('base64url'),
    seal(text) {
      const nonce = randomBytes(NONCE_BYTES)
      const cipher = createCipheriv('aes-256-gcm', sealingKey, nonce)
      return Buffer.concat([nonce, cipher.update(text, 'utf8'), cipher.final(), cipher.getAuthTag()]).toString(
        'base64url',
      )
    },
    unseal(sealed) {
      const bytes = Buffer.from(sealed, 'base64url')
      const decipher = createDecipheriv('aes-256-gcm', sealingKey, bytes.subarray(0, NONCE_BYTES))
      decipher.setAuthTag(bytes.subarray(-TAG_BYTES))
      return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString(
        'utf8',
      )
    },
  }
}

/** For sealed JSON that comes back from outside. Undefined unless it was sealed here, and in this shape. */
export function unsealAs<T>(secrets: Secrets, schema: z.ZodType<T>, sealed: string): T | undefined {
  try {
    return schema.parse(JSON.parse(secrets.unseal(sealed)))
  } catch {
    return undefined
  }
}

/** Reads a secret from the data folder, making it first if need be. */
export function readOrCreateSecret(dataDir: string, name: string, bytes: number): string {
  const file = join(dataDir, name)
  if (!existsSync(file)) {
    // Linking a finished file into place means that processes starting together agree on one value.
    const draft = `${file}.${process.pid}`
    writeFileSync(draft, `${randomBytes(bytes).toString('hex')}\n`, { mode: 0o600, flush: true })
    try {
      linkSync(draft, file)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    } finally {
      rmSync(draft)
    }
  }
  return readFileSync(file, 'utf8').trim()
}
