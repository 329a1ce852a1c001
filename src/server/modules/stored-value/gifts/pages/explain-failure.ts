import type { FastifyReply } from 'fastify'
import { flashProblem, redirect } from '#http/respond'
import { DECLINE_CODES } from '#model/declines'
import { giftPaths } from '#model/gift'
import type { PaymentMethod } from '#model/payment-method'
import { listPaymentMethods } from '#modules/payments'
import type { Deps } from '#platform/deps'
import type { Notice } from '#views/context'
import { explain, type Messages, type Problem } from '#views/messages/index'
import { walletLinks } from '#views/payments/wallet/links'

/** The same payment may go through the next time. */
const PASSING: Problem['code'][] = [
  'CARD_NETWORK_ERROR',
  'CHARGE_CANCELLED',
  'PROVIDER_UNAVAILABLE',
  'PAYMENT_ABANDONED',
  'PAYMENT_TOKEN_EXPIRED',
  'GIFT_FORM_CHANGED',
]
const ABOUT_THE_METHOD: Problem['code'][] = [...DECLINE_CODES, 'GIFT_GROUP_WALLET', 'GIFT_PAID_BY_CARD']
const WITHOUT_METHOD: Problem['code'][] = ['GIFT_NEEDS_PAYMENT', 'PAYMENT_METHOD_NOT_FOUND']

/** Takes the buyer back to their form, with why the gift wasn't bought and the step that would mend it. */
export async function explainFailure(deps: Deps, reply: FastifyReply, problem: Problem): Promise<FastifyReply> {
  const { session, site, member } = reply.request
  if (!session.gift) return redirect(flashProblem(reply, problem), '/gift')

  const { productNumber, triedMethodId } = session.gift
  const methods = member ? await listPaymentMethods(deps.db.read, member.id) : undefined
  const tried = methods?.find(({ paymentInstrumentId }) => paymentInstrumentId === triedMethodId)
  const remedy = remedyFor(site.t, problem.code, giftPaths.payment(productNumber), tried, methods?.length === 0)
  reply.notice({ title: site.t.gifts.payment.failed, text: explain(site.t, problem), ...remedy })
  return redirect(reply, problem.code === 'GIFT_ART_RETIRED' ? '/gift' : giftPaths.form(productNumber))
}

function remedyFor(
  t: Messages,
  code: Problem['code'],
  sheet: string,
  tried: PaymentMethod | undefined,
  hasEmptyWallet: boolean,
): Pick<Notice, 'title' | 'action'> {
  const words = t.gifts.payment
  const wallet = walletLinks(sheet)
  const tryAgain = { label: t.nav.tryAgain, href: sheet }
  const updateMethod = { label: words.updateMethod, href: sheet }

  if (code === 'GIFT_ART_RETIRED') return { action: { label: words.updateArt, href: '/gift' } }
  if (code === 'PAYMENT_TOKEN_EXPIRED') return { title: t.checkout.tokenExpiredTitle, action: tryAgain }
  if (code === 'BILLING_ADDRESS_REFUSED') {
    const saved =
      tried && (tried.addressId ? wallet.editAddress(tried.addressId) : wallet.edit(tried.paymentInstrumentId))
    return {
      title: words.addressProblem,
      action: { label: t.wallet.address.once.edit, href: saved ?? wallet.editOneTimeAddress },
    }
  }
  // Saving a card again brings its expiry date up to date.
  if (code === 'BANK_CARD_EXPIRED' && tried)
    return { title: words.methodProblem, action: { label: words.updateCard, href: wallet.add.CREDIT_CARD } }
  if (PASSING.includes(code)) return { action: tryAgain }
  if (WITHOUT_METHOD.includes(code))
    return { action: hasEmptyWallet ? { label: t.cards.addMethod, href: wallet.list } : updateMethod }
  return ABOUT_THE_METHOD.includes(code) ? { title: words.methodProblem, action: updateMethod } : {}
}
