import { z } from 'zod'
import { anyone } from '#http/access'
import { id } from '#http/inputs'
import { notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { toCurrency } from '#model/money'
import type { SandboxProcessor } from '#platform/gateways/payments/sandbox'
import { SandboxBankPage, SandboxWalletPage } from '#views/operations/sandbox/bank'

const params = z.object({ id })
const question = { config: anyone, schema: { params } }
const answer = { config: anyone, schema: { params, body: z.object({ answer: z.enum(['approve', 'refuse']) }) } }

/** The pages that a bank, PayPal or Venmo would show. */
export function approvalPages(app: App, processor: SandboxProcessor): void {
  app.get('/sandbox/authenticate/:id', question, async (request, reply) => {
    const found = await processor.findCharge(request.params.id)
    if (!found) return notFound(reply)
    if (found.status !== 'requires_action') return redirect(reply, found.returnUrl)
    return reply.page(<SandboxBankPage amountCents={found.amountCents} currency={toCurrency(found.currency)} />)
  })

  app.post('/sandbox/authenticate/:id', answer, async (request, reply) => {
    const found = await processor.findCharge(request.params.id)
    if (!found) return notFound(reply)
    await processor.authenticate(found.id, request.body.answer === 'approve')
    return redirect(reply, found.returnUrl)
  })

  app.get('/sandbox/approve/:id', question, async (request, reply) => {
    const found = await processor.findApproval(request.params.id)
    if (!found) return notFound(reply)
    return found.token ? redirect(reply, found.returnUrl) : reply.page(<SandboxWalletPage brand={found.wallet} />)
  })

  app.post('/sandbox/approve/:id', answer, async (request, reply) => {
    const found = await processor.findApproval(request.params.id)
    if (!found) return notFound(reply)
    if (request.body.answer === 'approve') await processor.approve(found.id)
    return redirect(reply, found.returnUrl)
  })
}
