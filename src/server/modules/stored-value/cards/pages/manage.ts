import type { FastifyContextConfig } from 'fastify'
import { z } from 'zod'
import { recentlySignedIn, signedIn } from '#http/access'
import { typedText } from '#http/inputs'
import { getMember } from '#http/member-session'
import { flashProblem, redirect } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { nickname, cardParams as params } from '../http/inputs.js'
import { type CardEdit, editCard, removeCard, reportLost } from '../manage-card.js'
import { ownCard } from '../own-cards.js'
import { backToCard, refuseCard, showAgain } from './show-card.js'

const CARD = '/account/cards/:cardId'

/** Freezing is one tap, for whoever is worried. Unfreezing is for someone who can prove who they are. */
const SWITCHES: { name: 'primary' | 'freeze' | 'unfreeze'; config: FastifyContextConfig; edit: CardEdit }[] = [
  { name: 'primary', config: signedIn, edit: { isPrimary: true } },
  { name: 'freeze', config: signedIn, edit: { isFrozen: true } },
  { name: 'unfreeze', config: recentlySignedIn, edit: { isFrozen: false } },
]

export function managePages(app: App, deps: Deps): void {
  for (const { name, config, edit } of SWITCHES) {
    app.post(`${CARD}/${name}`, { config, schema: { params } }, async (request, reply) => {
      const { cardId } = request.params
      const edited = await editCard(deps, getMember(request).id, cardId, edit)
      return edited.ok ? backToCard(reply, cardId, request.site.t.cards.notices[name]) : refuseCard(reply, edited.error)
    })
  }

  const renaming = { params, body: z.object({ nickname: typedText }) }
  app.post(`${CARD}/rename`, { config: signedIn, schema: renaming }, async (request, reply) => {
    const { cardId } = request.params
    const name = nickname.safeParse(request.body.nickname)
    if (!name.success) {
      return showAgain(deps, reply, cardId, { ...request.body, sheet: 'rename', problem: { code: 'INVALID_NICKNAME' } })
    }
    const edited = await editCard(deps, getMember(request).id, cardId, { nickname: name.data })
    return edited.ok ? backToCard(reply, cardId, request.site.t.cards.notices.renamed) : refuseCard(reply, edited.error)
  })

  app.post(`${CARD}/remove`, { config: signedIn, schema: { params } }, async (request, reply) => {
    const { cardId } = request.params
    const removed = await removeCard(deps, getMember(request).id, cardId)
    if (!removed.ok) {
      const { error } = removed
      return error.code === 'CARD_NOT_EMPTY' ? backToCard(flashProblem(reply, error), cardId) : refuseCard(reply, error)
    }
    reply.notice({ text: request.site.t.cards.notices.removed(removed.value) })
    return redirect(reply, '/account/cards#closed')
  })

  app.post(`${CARD}/report-lost`, { config: recentlySignedIn, schema: { params } }, async (request, reply) => {
    const memberId = getMember(request).id
    const lost = await ownCard(deps.db.read, memberId, request.params.cardId, ['frozen'])
    const replaced = await reportLost(deps, memberId, request.params.cardId)
    if (!replaced.ok) return refuseCard(reply, replaced.error)
    const said = lost.ok && lost.value.autoReload ? 'replacedWithoutAutoReload' : 'replaced'
    return backToCard(reply, replaced.value, request.site.t.cards.notices[said])
  })
}
