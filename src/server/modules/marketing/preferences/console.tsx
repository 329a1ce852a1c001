import { z } from 'zod'
import { staffWith } from '#http/access'
import { fieldErrors, id, listQuery } from '#http/inputs'
import { redirect } from '#http/respond'
import { getStaff } from '#http/staff-session'
import type { App } from '#http/types'
import { EMAIL_TOPICS } from '#model/preferences'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { NewslettersPage } from '#views/marketing/preferences/console/newsletters'
import { listNewsletters, sendNewsletter } from './newsletters.js'

const typed = z.object({
  newsletterId: id,
  topic: z.enum(EMAIL_TOPICS),
  subject: z.string().max(1000),
  text: z.string().max(100_000),
})
const written = z.object({ subject: z.string().trim().min(1).max(150), text: z.string().trim().min(1).max(20_000) })

export function newsletterPages(app: App, deps: Deps): void {
  const config = staffWith('marketing')

  app.get('/admin/newsletters', { config, schema: { querystring: listQuery } }, async ({ query }, reply) => {
    const blank = { newsletterId: newId('news'), topic: 'general', subject: '', text: '' } as const
    return reply.page(<NewslettersPage sent={await listNewsletters(deps, query)} typed={blank} />)
  })

  app.post('/admin/newsletters', { config, schema: { body: typed } }, async (request, reply) => {
    const { body } = request
    const words = request.site.t.staff.newsletters
    const parsed = written.safeParse(body)
    const envelope = { id: body.newsletterId, topic: body.topic, author: getStaff(request).email }
    const sent = parsed.data && (await sendNewsletter(deps, { ...parsed.data, ...envelope }))
    if (sent?.ok) return redirect(reply.notice({ text: words.onItsWay }), '/admin/newsletters')

    const errors = fieldErrors(parsed.error, words.errors)
    return reply
      .status(422)
      .page(<NewslettersPage sent={await listNewsletters(deps)} typed={body} errors={errors} problem={sent?.error} />)
  })
}
