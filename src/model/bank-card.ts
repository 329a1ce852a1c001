/** Reads `12/30`, `1230` or `12 / 2030`. What can't be read is left out. */
export function readExpiry(text: string): { expMonth: unknown; expYear: unknown } {
  const [, month, year] = /^\s*(\d\d?)\s*[/-]?\s*(\d\d|\d{4})\s*$/.exec(text) ?? []
  return { expMonth: month, expYear: year }
}

export function inGroupsOfFour(digits: string): string {
  return digits.replace(/\D/g, '').replace(/(\d{4})(?=\d)/g, '$1 ')
}

/** The sandbox's bank refuses a billing address with this ZIP code. */
export const WRONG_POSTAL_CODE = '00000'
