import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { returnUrl } from '#http/inputs'
import { redirect } from '#http/respond'
import { localPath } from '#model/paths'
import { WALLET } from '#views/payments/wallet/links'

/** The query of every page here. */
export const returning = z.object({ returnUrl: returnUrl.transform((given) => localPath(given, '') || undefined) })

/** Says what was done, on the page that the member was heading for or else on the list. */
export function finishWith(reply: FastifyReply, text: string, next = WALLET): FastifyReply {
  return redirect(reply.notice({ tone: 'success', text }), next)
}
