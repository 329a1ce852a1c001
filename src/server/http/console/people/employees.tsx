import { z } from 'zod'
import { addEmployeeNumbers, listEmployees, removeEmployeeNumber } from '#domain/employees'
import type { Deps } from '#platform/deps'
import { EmployeesPage } from '#views/console/people/employees'
import { id, listQuery } from '../../inputs.js'
import { staffWith } from '../../plugins/access.js'
import { redirect } from '../../respond.js'
import type { App } from '../../types.js'

export function employeePages(app: App, deps: Deps): void {
  const config = staffWith('people')

  app.get('/admin/employees', { config, schema: { querystring: listQuery } }, async ({ query }, reply) =>
    reply.page(<EmployeesPage found={await listEmployees(deps, query)} />),
  )

  app.post(
    '/admin/employees',
    { config, schema: { body: z.object({ numbers: z.string().max(500_000) }) } },
    async ({ body, site }, reply) => {
      const added = await addEmployeeNumbers(deps, body.numbers)
      if (added.ok)
        return redirect(reply.notice({ text: site.t.staff.employees.added(added.value) }), '/admin/employees')
      const found = await listEmployees(deps, { q: '', page: 1 })
      return reply.status(422).page(<EmployeesPage found={found} typed={body.numbers} problem={added.error} />)
    },
  )

  app.post(
    '/admin/employees/remove',
    { config, schema: { body: z.object({ number: id }) } },
    async ({ body, site }, reply) => {
      await removeEmployeeNumber(deps, body.number)
      return redirect(reply.notice({ text: site.t.staff.employees.removed(body.number) }), '/admin/employees')
    },
  )
}
