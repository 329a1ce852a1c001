// Each database indexes every three letters of a member's name keys and address, in its own way and by itself: see the
// `member-trigrams` migrations. A migration that rebuilds `members` on SQLite must make the triggers and the index again.
import { sql } from 'drizzle-orm'
import type { Database } from '#platform/database/index'
import { matcherFor, searchWords } from '#platform/text'
import { members } from './tables.js'

const MAX_CANDIDATES = 2000
const MAX_TRIGRAMS = 40
/** SQL can't fold an address that isn't ASCII, so the index marks it, and its member is a candidate in every search. */
const UNFOLDED = '###'

const { id, firstName, lastName, firstNameKey, lastNameKey, email } = members

function listTrigrams(word: string): string[] {
  const letters = [...word]
  return letters.slice(2).map((_, start) => letters.slice(start, start + 3).join(''))
}

/**
 * The ids of the members whose names and address hold each typed word, by the same rule as `hasWords`. Undefined when
 * the words are too short for the index, or so common that reading from the newest member finds a page of them sooner.
 */
export async function findByTrigrams(db: Database, typed: string): Promise<string[] | undefined> {
  const trigrams = [...new Set(searchWords(typed).flatMap(listTrigrams))].slice(0, MAX_TRIGRAMS)
  if (trigrams.length === 0) return undefined

  // Trigrams are letters and digits, so these need no escapes.
  const quoted = trigrams.map((trigram) => `"${trigram}"`)
  const indexed = sql`member_trigrams(${firstNameKey}, ${lastNameKey}, ${email})`
  const mayMatch =
    db.engine === 'sqlite'
      ? sql`rowid in (select rowid from member_trigrams(${`(${quoted.join(' ')}) OR "${UNFOLDED}"`}))`
      : sql`${indexed} @> ${`{${quoted.join()}}`} or ${indexed} @> ${`{${UNFOLDED}}`}`
  const candidates = await db.read
    .select({ id, text: sql<string>`${firstName} || ' ' || ${lastName} || ' ' || ${email}` })
    .from(members)
    .where(mayMatch)
    .limit(MAX_CANDIDATES)
  if (candidates.length === MAX_CANDIDATES) return undefined
  const matches = matcherFor(typed)
  return candidates.filter(({ text }) => matches(text)).map((member) => member.id)
}
