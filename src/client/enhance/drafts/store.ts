import { FORM_ACCEPTED_COOKIE } from '#model/forms'

const PREFIX = 'draft '
const LIFETIME_MS = 2 * 60 * 60_000

/** Values, by the name of their field. */
export type Typed = Record<string, string[]>

export interface Draft {
  typed: Typed
  savedAt: number
  /** While the form is on its way: what `acceptedMark` was when it left. */
  sentUnder?: string
  /** That of the request that it was last sent as. */
  requestId?: string
  /** It was sent, and refused, turned away to sign in, or never answered. */
  wasRefused?: boolean
}

/** A browser may forbid storage, or have none left. Forms then work as they would without a script. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage)
  } catch {
    return undefined
  }
}

export const readDraft = (key: string): Draft | undefined =>
  withStorage((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? 'null')) ?? undefined

export const writeDraft = (key: string, draft: Draft): void =>
  withStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify(draft)))

export const dropDraft = (key: string): void => withStorage((storage) => storage.removeItem(PREFIX + key))

export const acceptedMark = (): string =>
  document.cookie.split('; ').find((cookie) => cookie.includes(`${FORM_ACCEPTED_COOKIE}=`)) ?? ''

/** Drops the drafts that the server has accepted, and old ones. */
export function settleDrafts(): void {
  const names = withStorage(Object.keys) ?? []
  for (const key of names.filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length))) {
    const { typed = {}, savedAt = 0, sentUnder, requestId } = readDraft(key) ?? {}
    const wasSent = sentUnder !== undefined
    if (Date.now() - savedAt > LIFETIME_MS || (wasSent && sentUnder !== acceptedMark())) dropDraft(key)
    else if (wasSent) writeDraft(key, { typed, savedAt, requestId, wasRefused: true })
  }
}
