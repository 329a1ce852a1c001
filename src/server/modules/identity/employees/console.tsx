import { z } from 'zod'
import { staffWith } from '#http/access'
import { id, listQuery } from '#http/inputs'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { EmployeesPage } from '#views/identity/employees/console/employees'
import { addEmployeeNumbers, listEmployees, removeEmployeeNumber } from './employee-list.js'

const PATH = '/admin/employees'

export function employeePages(app: App, deps: Deps): void {
  const config = staffWith('people')

  app.get(PATH, { config, schema: { querystring: listQuery } }, async ({ query }, reply) =>
    reply.page(<EmployeesPage found={await listEmployees(deps, query)} />),
  )

  const pasted = { body: z.object({ numbers: z.string().max(500_000) }) }
  app.post(PATH, { config, schema: pasted }, async ({ body, site }, reply) => {
    const added = await addEmployeeNumbers(deps, body.numbers)
    if (added.ok) return redirect(reply.notice({ text: site.t.staff.employees.added(added.value) }), PATH)
    const found = await listEmployees(deps, { q: '', page: 1 })
    return reply.status(422).page(<EmployeesPage found={found} typed={body.numbers} problem={added.error} />)
  })

  app.post(`${PATH}/remove`, { config, schema: { body: z.object({ number: id }) } }, async ({ body, site }, reply) => {
    await removeEmployeeNumber(deps, body.number)
    return redirect(reply.notice({ text: site.t.staff.employees.removed(body.number) }), PATH)
  })
}
