import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { OFFER_KINDS, OFFER_STATUSES, type OfferKind, type OfferReport, REACHES } from '#client/shared/offers'
import { pageOf } from '#client/shared/paged'
import { listOffers, offerSchema, saveOffer } from '#domain/offers'
import type { Deps } from '#platform/deps'
import { fold } from '#platform/text'
import { OfferKindsPage } from '#views/console/offers/kinds'
import { OfferListPage } from '#views/console/offers/list'
import { OfferPage, type TypedOffer } from '#views/console/offers/offer'
import { choiceOf, fieldErrors, id, listQuery } from '../../inputs.js'
import { staffWith } from '../../plugins/access.js'
import { notFound, redirect } from '../../respond.js'
import type { App } from '../../types.js'
import { offerForm, offerOfTyped, typedOfOffer } from './offer-form.js'

const params = z.object({ id })
const kindParams = z.object({ kind: z.enum(OFFER_KINDS) })
const filters = listQuery.extend({ kind: choiceOf(OFFER_KINDS), status: choiceOf(OFFER_STATUSES) })
const preset = z.object({ reach: choiceOf(REACHES.item) })

export function offerPages(app: App, deps: Deps): void {
  const config = staffWith('marketing')
  const reportOn = async (id: string) => (await listOffers(deps)).find(({ offer }) => offer.id === id)

  async function save(reply: FastifyReply, kind: OfferKind, typed: TypedOffer, report?: OfferReport) {
    const { t } = reply.request.site
    const words = t.offerConsole
    const again = (errors: Record<string, string>) =>
      reply.status(422).page(<OfferPage kind={kind} typed={typed} report={report} errors={errors} />)

    const parsed = offerSchema.safeParse(offerOfTyped(kind, typed))
    if (!parsed.success) {
      // The form has the parts of the benefit as fields of their own.
      for (const { path } of parsed.error.issues) if (path[0] === 'benefit') path.shift()
      return again(fieldErrors(parsed.error, words.errors))
    }
    const saved = await deps.db.tx((tx) => saveOffer(tx, parsed.data, report?.offer.id))
    if (saved.ok) return redirect(reply.notice({ text: t.console.saved }), `/admin/offers/${saved.value}`)
    const { error } = saved
    if (error.code === 'OFFER_CODE_TAKEN') return again({ code: words.codeTaken })
    return again({ [error.field]: words.unknown[error.field](error.names.join(', ')) })
  }

  app.get('/admin/offers', { config, schema: { querystring: filters } }, async (request, reply) => {
    const { q, page, kind, status } = request.query
    const matching = (await listOffers(deps))
      .filter(({ offer }) => fold(`${offer.title} ${offer.code}`).includes(fold(q)))
      .filter((report) => (!kind || report.offer.benefit.kind === kind) && (!status || report.status === status))
    return reply.page(<OfferListPage found={pageOf(matching, page)} />)
  })

  app.get('/admin/offers/new', { config }, ({ settings }, reply) =>
    reply.page(<OfferKindsPage staffDiscountPercent={settings.staffDiscountPercent} />),
  )

  app.get(
    '/admin/offers/new/:kind',
    { config, schema: { params: kindParams, querystring: preset } },
    (request, reply) =>
      reply.page(<OfferPage kind={request.params.kind} typed={{ isOn: 'on', reach: request.query.reach }} />),
  )

  app.post('/admin/offers/new/:kind', { config, schema: { params: kindParams, body: offerForm } }, (request, reply) =>
    save(reply, request.params.kind, request.body),
  )

  app.get('/admin/offers/:id', { config, schema: { params } }, async (request, reply) => {
    const report = await reportOn(request.params.id)
    if (!report) return notFound(reply)
    const { offer } = report
    return reply.page(<OfferPage kind={offer.benefit.kind} typed={typedOfOffer(offer)} report={report} />)
  })

  app.post('/admin/offers/:id', { config, schema: { params, body: offerForm } }, async (request, reply) => {
    const report = await reportOn(request.params.id)
    return report ? save(reply, report.offer.benefit.kind, request.body, report) : notFound(reply)
  })
}
