import iconv from 'iconv-lite'
import type { Encoding } from '#model/imports'

/** What spreadsheets save, by the detector's names. Left to choose among all that it knows, it misreads short files. */
const DETECTED: Record<string, Encoding> = {
  ascii: 'UTF-8',
  'utf-8': 'UTF-8',
  'UTF-16': 'UTF-16',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  'Windows-1252': 'Windows-1252',
}

export async function decode(bytes: Buffer, chosen?: Encoding): Promise<{ text: string; encoding: Encoding }> {
  const { chardet } = await import('jschardet')
  const options = { includeEncodings: Object.keys(DETECTED), maxBytes: bytes.length + 1 }
  const encoding = chosen ?? DETECTED[String(chardet.detect(bytes, options).encoding)] ?? 'UTF-8'
  return { text: iconv.decode(bytes, encoding), encoding }
}
