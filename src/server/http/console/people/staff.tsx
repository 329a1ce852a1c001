import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { pageOf } from '#client/shared/paged'
import { STAFF_ROLES } from '#client/shared/staff'
import {
  findStaff,
  INVITATION_DAYS,
  inviteStaff,
  listStaff,
  reinviteStaff,
  removeStaff,
  updateStaff,
} from '#domain/staff'
import type { Deps } from '#platform/deps'
import { hasWords } from '#platform/text'
import { InvitedPage, StaffFormPage, type StaffFormProps, StaffListPage } from '#views/console/people/staff'
import { choiceOf, email, fieldErrors, firstName, id, listQuery } from '../../inputs.js'
import { staffWith } from '../../plugins/access.js'
import { staffOf } from '../../plugins/staff-session.js'
import { notFound, redirect, warn } from '../../respond.js'
import type { App } from '../../types.js'
import { roleFields, storeChoices } from './role-fields.js'

const typed = z.object({
  email: z.string().max(300).default(''),
  name: z.string().max(300),
  ...roleFields,
})
const details = z.object({ email, name: firstName })
const params = z.object({ staffId: id })

export function staffPages(app: App, deps: Deps): void {
  const config = staffWith('people')
  const showLink = (reply: FastifyReply, path: string) =>
    reply.page(<InvitedPage url={deps.env.publicUrl + path} days={INVITATION_DAYS} />)
  const showForm = async (reply: FastifyReply, form: Omit<StaffFormProps, 'choices'>) =>
    reply.page(<StaffFormPage {...form} choices={await storeChoices(deps)} />)

  const querystring = listQuery.extend({ role: choiceOf(STAFF_ROLES) })
  app.get('/admin/staff', { config, schema: { querystring } }, async ({ query }, reply) => {
    const people = (await listStaff(deps.db.read)).filter(
      ({ name, email, role }) => role === (query.role ?? role) && hasWords(`${name} ${email}`, query.q),
    )
    return reply.page(<StaffListPage found={pageOf(people, query.page)} />)
  })

  app.get('/admin/staff/new', { config }, (_, reply) =>
    showForm(reply, { typed: { email: '', name: '', role: 'barista', stores: [] } }),
  )

  app.post('/admin/staff/new', { config, schema: { body: typed } }, async ({ body, site }, reply) => {
    const parsed = details.safeParse(body)
    if (!parsed.success)
      return showForm(reply.status(422), { typed: body, errors: fieldErrors(parsed.error, site.t.staff.form.errors) })
    const invited = await inviteStaff(deps, {
      ...parsed.data,
      role: body.role,
      storeNumbers: body.stores,
    })
    return invited.ok
      ? showLink(reply, invited.value)
      : showForm(reply.status(422), { typed: body, problem: invited.error })
  })

  app.get('/admin/staff/:staffId', { config, schema: { params } }, async (request, reply) => {
    const person = await findStaff(deps.db.read, request.params.staffId)
    if (!person) return notFound(reply)
    return showForm(reply, { staffId: person.id, typed: { ...person, stores: person.storeNumbers ?? [] } })
  })

  app.post('/admin/staff/:staffId', { config, schema: { params, body: typed } }, async (request, reply) => {
    const { body, site } = request
    const { staffId } = request.params
    const parsed = details.pick({ name: true }).safeParse(body)
    if (!parsed.success) {
      const errors = fieldErrors(parsed.error, site.t.staff.form.errors)
      return showForm(reply.status(422), { staffId, typed: body, errors })
    }
    const saved = await updateStaff(deps, staffOf(request), staffId, {
      ...parsed.data,
      role: body.role,
      storeNumbers: body.stores,
    })
    if (!saved.ok) return showForm(reply.status(422), { staffId, typed: body, problem: saved.error })
    return redirect(reply.notice({ text: site.t.console.saved }), '/admin/staff')
  })

  app.post('/admin/staff/:staffId/reinvite', { config, schema: { params } }, async (request, reply) => {
    const invited = await reinviteStaff(deps, staffOf(request), request.params.staffId)
    return invited.ok ? showLink(reply, invited.value) : redirect(warn(reply, invited.error), '/admin/staff')
  })

  app.post('/admin/staff/:staffId/remove', { config, schema: { params } }, async (request, reply) => {
    const removed = await removeStaff(deps, staffOf(request), request.params.staffId)
    return redirect(
      removed.ok ? reply.notice({ text: request.site.t.staff.form.removed }) : warn(reply, removed.error),
      '/admin/staff',
    )
  })
}
