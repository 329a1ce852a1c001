import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { MAX_VEHICLE_CHARACTERS } from '#model/pickup'
import { oneLine } from '#platform/one-line'

// Pieces that several routes' schemas share. Each states a limit.

export const id = z.string().min(1).max(200)
export const cents = z.int().min(0).max(100_000_000)
export const tipCents = z.int().min(0).max(10_000)
export const lineQuantity = z.coerce.number().int().min(1).max(200)
export const searchText = z.string().trim().max(200).default('')
export const returnUrl = z.string().max(2000).optional()
export const instant = z.iso.datetime({ offset: true }).transform(Date.parse)
export const checkbox = z.unknown().optional().transform(Boolean)

export const vehicle = oneLine(MAX_VEHICLE_CHARACTERS)

/** What a client calls itself, for staff to see. Our own pages are `Web`. */
export const clientName = oneLine(40)
  .nullish()
  .transform((given) => given || undefined)

export const firstName = oneLine(60).min(1)

export { emailSchema as email } from '#platform/email-address'

/** A posted form, before its own schema reads it field by field. */
export const formFields = z.record(z.string(), z.union([z.string(), z.array(z.string())]))
export type FormFields = z.output<typeof formFields>

/** The message for each field that failed. */
export function fieldErrors(error: z.ZodError | undefined, messages: Record<string, string>): Record<string, string> {
  const failed = new Set(error?.issues.map((issue) => issue.path[0]))
  return Object.fromEntries(Object.entries(messages).filter(([field]) => failed.has(field)))
}

export const credentials = z.object({ email: z.string().max(254), password: z.string().max(1024) })

/** The query of a list in the console. Extend it with the list's filters. */
export const listQuery = z.object({ q: searchText, page: z.coerce.number().int().min(1).max(100_000).catch(1) })

/** A filter's choice. Its "any" arrives as an empty string. */
export const optionalChoice = <const Value extends string>(values: readonly Value[]) =>
  z.enum(values).optional().catch(undefined)

/** Empty where the request has none. */
export const getBearerToken = ({ headers }: FastifyRequest): string =>
  /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? ''

/** A form's field, kept as it was typed so that it can be shown again. */
export const typedText = z.string().max(200).default('')
