import { z } from 'zod'

/** Trimmed text with no line break or other control character. */
export const oneLine = (max: number) =>
  z
    .string()
    .trim()
    .max(max)
    .regex(/^\P{Cc}*$/u, 'must be one line of text')
