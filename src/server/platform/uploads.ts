import { eq } from 'drizzle-orm'
import { PHOTO_WIDTHS } from '#model/photo'
import type { Deps } from './deps.js'
import { sha256 } from './ids.js'
import { fail, ok, type Result } from './result.js'
import { uploads } from './tables.js'

export const MAX_UPLOAD_BYTES = 10 * 1024 * 1024
const MAX_PIXELS = 50_000_000
const MIN_PHOTO_PIXELS = 320
/** To sharp, AVIF is `heif`. */
const PHOTO_FORMATS = ['jpeg', 'png', 'webp', 'heif']

/** Draws the picture afresh, which drops its metadata and any script. Returns the path that serves it. */
export async function savePicture(
  deps: Deps,
  bytes: Buffer,
  fit: { width: number; height: number },
): Promise<Result<string, { code: 'NOT_A_PICTURE' }>> {
  const { default: sharp } = await import('sharp')
  let webp: Buffer
  try {
    webp = await sharp(bytes, { limitInputPixels: MAX_PIXELS })
      .rotate()
      .resize({ ...fit, fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 90 })
      .toBuffer()
  } catch {
    return fail({ code: 'NOT_A_PICTURE' })
  }
  const id = sha256(webp).slice(0, 22)
  await deps.db.tx((tx) =>
    tx
      .insert(uploads)
      .values({ id, webpBase64: webp.toString('base64') })
      .onConflictDoNothing(),
  )
  return ok(`/uploads/${id}.webp`)
}

export type BadPhoto = { code: 'NOT_A_PHOTO' } | { code: 'PHOTO_TOO_SMALL'; minPixels: number }

/** Crops it to a square, and keeps that in each of `PHOTO_WIDTHS`. Returns the path of the widest. */
export async function savePhoto(deps: Deps, bytes: Buffer): Promise<Result<string, BadPhoto>> {
  const { default: sharp } = await import('sharp')
  const stem = sha256(bytes).slice(0, 22)
  const rows: (typeof uploads.$inferInsert)[] = []
  try {
    const photo = sharp(bytes, { limitInputPixels: MAX_PIXELS }).rotate()
    const { format, width, height } = await photo.metadata()
    if (!PHOTO_FORMATS.includes(format)) return fail({ code: 'NOT_A_PHOTO' })
    if (Math.min(width, height) < MIN_PHOTO_PIXELS)
      return fail({ code: 'PHOTO_TOO_SMALL', minPixels: MIN_PHOTO_PIXELS })
    for (const side of PHOTO_WIDTHS) {
      const webp = await photo.clone().resize(side, side).webp({ quality: 80 }).toBuffer()
      rows.push({ id: `${stem}-${side}`, webpBase64: webp.toString('base64') })
    }
  } catch {
    return fail({ code: 'NOT_A_PHOTO' })
  }
  await deps.db.tx((tx) => tx.insert(uploads).values(rows).onConflictDoNothing())
  return ok(`/uploads/${stem}-${PHOTO_WIDTHS.at(-1)}.webp`)
}

export async function readPicture(deps: Deps, id: string): Promise<Buffer | undefined> {
  const row = await deps.db.read.select().from(uploads).where(eq(uploads.id, id)).get()
  return row && Buffer.from(row.webpBase64, 'base64')
}
