/** Lower case, without accents or punctuation: what searches and loose matches compare. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
}

export function splitWords(text: string): string[] {
  return fold(text).split(' ').filter(Boolean)
}

export function slugify(text: string): string {
  return splitWords(text).join('-')
}

/** Letters that have no accent to take off, as they are typed on a keyboard without them. */
const PLAIN_LETTERS: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
}
/** What people leave out of a word, as in "jeanluc" or "mms". */
export const JOINERS = ["'", '-', '.', '&']
const JOINER = /[-‐‑.&]/g

/** `fold` also makes SKUs and store numbers, so it can't change. This goes further. */
function foldForSearch(text: string): string {
  return fold(text.replace(/[®™]/g, '')).replace(/[æœßøłđðþı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
}

export function searchWords(typed: string): string[] {
  return foldForSearch(typed).split(' ').filter(Boolean)
}

/** A name as one word, for an index of how names begin. */
export const searchKey = (name: string): string => searchWords(name).join('')

/** Each word after a space. Words with a joiner between them are there both apart and together. */
export function searchableText(text: string): string {
  const joined = text.replace(JOINER, '')
  return joined === text ? ` ${foldForSearch(text)}` : ` ${foldForSearch(text)} ${foldForSearch(joined)}`
}

/** Tests whether a text holds each typed word, whole or in part, whatever the case, accents or punctuation. */
export function matcherFor(typed: string): (text: string) => boolean {
  const words = searchWords(typed)
  if (words.length === 0) return (text) => text.includes(typed.trim())
  return (text) => {
    const folded = foldForSearch(text)
    const together = folded.replaceAll(' ', '')
    // A joined word counts only from its start, or "latte-almond" would hold "tea".
    const isJoined = (word: string): boolean => together.includes(word) && searchableText(text).includes(` ${word}`)
    return words.every((word) => folded.includes(word) || isJoined(word))
  }
}

export const hasWords = (text: string, typed: string): boolean => matcherFor(typed)(text)
