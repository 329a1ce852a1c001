import { z } from 'zod'
import { staffWith } from '#http/access'
import { id, listQuery } from '#http/inputs'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { EmployeesPage } from '#views/identity/employees/console/employees'
import { addEmployeeNumbers, listEmployees, removeEmployeeNumber } from './employee-list.js'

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
