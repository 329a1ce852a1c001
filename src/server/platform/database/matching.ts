import { and, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { wordsOf } from '../text.js'

/** Sorts after any character that a name holds. */
const LAST_CHARACTER = '\u{10FFFF}'

export const typedWords = (typed: string): string[] => typed.toLowerCase().split(/\s+/).filter(Boolean)

/** The databases lower only ASCII, so another first letter is also tried with a capital, as a name such as Émile has. */
function spellingsOf(word: string): string[] {
  return [...new Set([word, word.replace(/^\P{ASCII}/u, (first) => first.toUpperCase())])]
}

/** Whether the text holds each typed word, in any case. Nothing typed is no condition. */
export function contains(text: SQLWrapper, typed: string): SQL | undefined {
  const has = (word: string): SQL => sql`lower(${text}) like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`
  return and(...typedWords(typed).map((word) => or(...spellingsOf(word).map(has))))
}

/** The same, for a column that was stored folded, so that accents don't matter either. */
export function foldedContains(folded: SQLWrapper, typed: string): SQL | undefined {
  return contains(folded, wordsOf(typed).join(' '))
}

/** Whether text in lower case begins with one of `typedWords`. It is a range, which an index can answer. */
export function beginsWith(lowered: SQLWrapper, word: string): SQL | undefined {
  return or(...spellingsOf(word).map((start) => sql`${lowered} between ${start} and ${start + LAST_CHARACTER}`))
}
