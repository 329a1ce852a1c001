// A spreadsheet runs a cell that begins with = + - or @, and shows one that begins with an apostrophe as text.
// Text that already looks guarded is guarded again, so that `unguard` is an exact inverse.

const FORMULA = /^'*[=+\-@\t\r]/
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/

export function guard(text: string): string {
  return FORMULA.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text
}

export function unguard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text
}
