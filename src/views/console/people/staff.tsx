import type { ReactElement } from 'react'
import type { Paged } from '#client/shared/paged'
import type { Staff } from '#client/shared/staff'
import { TextField } from '#client/ui/field'
import { usePage } from '../../context.js'
import { ConsoleLayout } from '../../layouts/console.js'
import { explain, type Problem } from '../../messages/index.js'
import { Confirm } from '../../ui/confirm.js'
import { ErrorSummary } from '../../ui/error-summary.js'
import { Submit } from '../../ui/submit.js'
import { CopyField } from '../ui/copy-field.js'
import { List } from '../ui/list.js'
import { PageHeader } from '../ui/page-header.js'
import { Tag } from '../ui/tag.js'
import { PeopleHeader } from './header.js'
import { RoleFields, type StoreChoices, storesText, type TypedRole } from './role-fields.js'

export function StaffListPage({ found }: { found: Paged<Staff> }): ReactElement {
  const page = usePage()
  const { t, staff } = page
  const words = t.staff.list
  return (
    <ConsoleLayout title={words.title}>
      <PeopleHeader>
        <a className="button" href="/admin/staff/new">
          {t.staff.form.inviteTitle}
        </a>
      </PeopleHeader>
      <List
        label={words.title}
        found={found}
        search={words.search}
        filters={[{ name: 'role', label: t.staff.form.role, choices: { '': t.console.lists.any, ...t.console.roles } }]}
        empty={t.console.lists.noMatch}
        keyOf={({ id }) => id}
        hrefOf={({ id }) => (id === staff?.id ? '/admin/account' : `/admin/staff/${id}`)}
        columns={[
          { label: t.staff.form.name, cell: ({ name }) => name },
          { label: t.staff.form.email, cell: ({ email }) => email },
          { label: t.staff.form.role, cell: ({ role }) => t.console.roles[role] },
          { label: t.staff.form.stores, cell: (person) => storesText(page, person) },
          {
            label: words.signIn,
            cell: ({ hasJoined, hasSecondFactor }) =>
              hasJoined ? (
                words[hasSecondFactor ? 'withAuthenticator' : 'passwordOnly']
              ) : (
                <Tag tone="warning">{words.invited}</Tag>
              ),
          },
        ]}
      />
    </ConsoleLayout>
  )
}

export interface StaffFormProps {
  /** Without it, the form invites someone new. */
  staffId?: string
  typed: TypedRole & { email: string; name: string }
  choices: StoreChoices
  errors?: Record<string, string>
  problem?: Problem
}

export function StaffFormPage({ staffId, typed, choices, errors = {}, problem }: StaffFormProps): ReactElement {
  const { t } = usePage()
  const words = t.staff.form
  const title = staffId ? words.editTitle : words.inviteTitle
  return (
    <ConsoleLayout title={title}>
      <PageHeader title={title} back={{ href: '/admin/staff', label: t.staff.list.title }} />
      <div className="stack measure">
        <ErrorSummary errors={errors} message={problem && explain(t, problem)} />
        <form className="card stack" method="post">
          <TextField
            name="name"
            label={words.name}
            defaultValue={typed.name}
            error={errors.name}
            maxLength={60}
            required
          />
          <TextField
            name="email"
            type="email"
            label={words.email}
            defaultValue={typed.email}
            error={errors.email}
            readOnly={Boolean(staffId)}
            required
          />
          <RoleFields typed={typed} choices={choices} />
          <Submit label={staffId ? t.console.save : words.send} />
        </form>
        {staffId && (
          <div className="actions">
            {(['reinvite', 'remove'] as const).map((action) => (
              <Confirm
                key={action}
                id={action}
                action={`/admin/staff/${staffId}/${action}`}
                {...words[action]}
                text={words[action].text(typed.name)}
              />
            ))}
          </div>
        )}
      </div>
    </ConsoleLayout>
  )
}

/** The link is shown as well as emailed, since email may not be set up yet. */
export function InvitedPage({ url, days }: { url: string; days: number }): ReactElement {
  const { t } = usePage()
  const words = t.staff.invited
  return (
    <ConsoleLayout title={words.title}>
      <PageHeader title={words.title} back={{ href: '/admin/staff', label: t.staff.list.title }} />
      <div className="card measure">
        <CopyField name="link" label={words.link} hint={words.hint(days)} value={url} />
      </div>
    </ConsoleLayout>
  )
}
