import { z } from 'zod'
import { EMAIL_TOPICS, type EmailTopic } from '#model/preferences'
import type { Deps } from '#platform/deps'
import { unsealAs } from '#platform/secrets'
import { type Person, personAt, savePreferences } from './choices.js'

export type UnsubscribeType = 'personalized' | 'promotional'

const contents = z.tuple([z.literal('unsubscribe'), z.string().nullable(), z.string(), z.enum(EMAIL_TOPICS)])

/** Opaque, and good for ever: the law wants an old email's link to work. */
export function unsubscribePath(deps: Deps, { id, email }: Person, topic: EmailTopic): string {
  return `/unsubscribe/${deps.secrets.seal(JSON.stringify(['unsubscribe', id, email, topic]))}`
}

export function readUnsubscribeToken(deps: Deps, token: string): { person: Person; type: UnsubscribeType } | undefined {
  const sealed = unsealAs(deps.secrets, contents, token)
  if (!sealed) return undefined
  const [, id, email, topic] = sealed
  return { person: { id, email }, type: topic === 'personalized' ? 'personalized' : 'promotional' }
}

export async function unsubscribe(deps: Deps, token: string): Promise<UnsubscribeType | undefined> {
  const read = readUnsubscribeToken(deps, token)
  if (!read) return undefined
  const { person, type } = read
  const refused =
    type === 'personalized' ? { personalized: false } : { brand: false, general: false, personalized: false }
  // Since the email was sent, its guest may have joined, or its member have moved to another address or rejoined.
  for (const id of new Set([person.id, (await personAt(deps, person.email)).id, null])) {
    await savePreferences(deps, { id, email: person.email }, refused)
  }
  return type
}
