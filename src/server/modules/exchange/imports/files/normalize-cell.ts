const NOT_ASCII = /[^ -~]/
const INVISIBLE = /(?![\s\u0080-\u009f])\p{Cc}|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/gu
/** FileMaker and Word break a line inside a cell with a vertical tab. */
const LINE_BREAK = /\r\n?|[\v\f]/g
const FULL_WIDTH = /[０-９Ａ-Ｚａ-ｚ][！-～\u3000]*/g

/** Takes out the differences that nobody can see, or that only a keyboard's mode made. */
export function normalizeCell(text: string): string {
  if (!NOT_ASCII.test(text)) return text.trim()
  return text
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (run) => run.normalize('NFKC'))
    .replace(/[\u00a0\u2007\u2009\u202f]/g, ' ')
    .replace(LINE_BREAK, '\n')
    .normalize()
    .trim()
}
