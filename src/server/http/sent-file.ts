import { z } from 'zod'

/** A form's file, if one was chosen. A browser sends an empty one otherwise. */
export const sentFile = z
  .unknown()
  .transform((sent) => (Buffer.isBuffer(sent) && sent.length > 0 ? sent : undefined))
  .optional()
