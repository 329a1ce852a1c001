import type { ReactElement } from 'react'
import type { Paged } from '#model/paged'
import { usePage } from '#views/context'
import { ConsoleLayout } from '#views/layouts/console'
import { explain, type Problem } from '#views/messages/index'
import { List } from '#views/ui/console/list'
import { ErrorSummary } from '#views/ui/error-summary'
import { TextAreaField } from '#views/ui/field'
import { PostButton } from '#views/ui/post-button'
import { Submit } from '#views/ui/submit'
import { PeopleHeader } from '../../staff/console/header.js'

interface Props {
  found: Paged<{ number: string; email: string | null }>
  typed?: string
  problem?: Problem
}

export function EmployeesPage({ found, typed, problem }: Props): ReactElement {
  const { t } = usePage()
  const words = t.staff.employees
  const errors = problem && { numbers: explain(t, problem) }
  const numbers = { name: 'numbers', label: words.numbers, hint: words.numbersHint }
  return (
    <ConsoleLayout title={words.title}>
      <PeopleHeader />
      <ErrorSummary errors={errors} />
      <div className="case-file">
        <div className="stack">
          <List
            words={words}
            found={found}
            columns={[
              { label: words.number, cell: ({ number }) => number },
              { label: words.member, cell: ({ email }) => email ?? words.unclaimed },
              {
                label: words.remove,
                isAction: true,
                cell: ({ number }) => (
                  <PostButton
                    action="/admin/employees/remove"
                    label={words.removeLabel(number)}
                    name="number"
                    value={number}
                    isSmall
                  />
                ),
              },
            ]}
          />
        </div>
        <form className="card stack" method="post" action="/admin/employees">
          <TextAreaField {...numbers} defaultValue={typed} error={errors?.numbers} rows={6} required />
          <Submit label={words.add} />
        </form>
      </div>
    </ConsoleLayout>
  )
}
