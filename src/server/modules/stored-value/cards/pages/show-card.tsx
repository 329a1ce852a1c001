import type { FastifyReply } from 'fastify'
import { getMember, hasRecentAuth } from '#http/member-session'
import { redirect } from '#http/respond'
import { cardPath } from '#model/card'
import { listPaymentMethods } from '#modules/payments'
import { cardActivity, findMemberTimeZone } from '#modules/sales'
import type { Deps } from '#platform/deps'
import { newToken } from '#platform/ids'
import type { Problem } from '#views/messages/index'
import { CardPage } from '#views/stored-value/cards/card'
import { MissingCardPage } from '#views/stored-value/cards/card-problem'
import type { Draft, Wallet } from '#views/stored-value/cards/wallet'
import { listCards, ownCard } from '../own-cards.js'

export async function walletFor(deps: Deps, { request }: FastifyReply, draft: Draft): Promise<Wallet> {
  const member = getMember(request)
  const { svcLoadOptions, defaultSvcLoadOption, autoReloadTriggerOptions, defaultAutoReloadTrigger } = request.settings
  const [cards, methods] = await Promise.all([listCards(deps, member), listPaymentMethods(deps.db.read, member.id)])
  return {
    cards,
    methods,
    loads: { options: svcLoadOptions, usual: defaultSvcLoadOption },
    triggers: { options: autoReloadTriggerOptions, usual: defaultAutoReloadTrigger },
    isProved: hasRecentAuth(request),
    requestId: newToken(),
    draft,
  }
}

export async function showCard(deps: Deps, reply: FastifyReply, cardId: string, draft: Draft): Promise<FastifyReply> {
  const wallet = await walletFor(deps, reply, draft)
  const card = wallet.cards.find((each) => each.cardId === cardId)
  if (!card) {
    const gone = await ownCard(deps.db.read, getMember(reply.request).id, cardId)
    return refuseCard(reply, gone.ok ? { code: 'CARD_NOT_FOUND' } : gone.error)
  }

  const activity = await cardActivity(deps.db.read, cardId)
  const timeZone = await findMemberTimeZone(deps.db.read, getMember(reply.request).id)
  return reply.page(<CardPage card={card} wallet={wallet} activity={activity} timeZone={timeZone} />)
}

/** For a card that has left the account or never was in it. Someone else's and nobody's read the same. */
export function refuseCard(reply: FastifyReply, problem: Problem): Promise<FastifyReply> {
  return reply
    .status(404)
    .page(<MissingCardPage problem={problem.code === 'CARD_NOT_FOUND' ? { code: 'CARD_NOT_REGISTERED' } : problem} />)
}

/** A form posts to an address that ends in its sheet's hash, so the page comes back with that sheet open. */
export function showAgain(
  deps: Deps,
  reply: FastifyReply,
  cardId: string,
  draft: Draft & { sheet: string; problem: Problem },
): Promise<FastifyReply> {
  return showCard(deps, reply.status(422), cardId, draft)
}

/** A redirect without a hash would inherit the sheet's, and open it again. */
export function backToCard(reply: FastifyReply, cardId: string, text?: string): FastifyReply {
  return redirect(text ? reply.notice({ text }) : reply, `${cardPath(cardId)}#closed`)
}
