import type { ReactElement } from 'react'
import type { Paged } from '#model/paged'
import type { CardBatch } from '#model/till'
import { usePage } from '#views/context'
import { when } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import { ButtonLink } from '#views/ui/button'
import { List } from '#views/ui/console/list'
import type { FormAttempt } from '#views/ui/field'
import { SelectField, TextField } from '#views/ui/field'
import { Form } from '#views/ui/form'
import { Submit } from '#views/ui/submit'

export const BATCHES = '/admin/card-batches'

export function BatchListPage({ found }: { found: Paged<CardBatch> }): ReactElement {
  const page = usePage()
  const words = page.t.till.batches
  return (
    <ConsolePage
      title={words.title}
      lead={words.lead}
      actions={<ButtonLink href={`${BATCHES}/new`} label={words.add} />}
    >
      <List
        words={words}
        found={found}
        filters={[{ name: 'currency', label: words.currency, choices: words.currencies }]}
        columns={[
          { label: words.name, cell: ({ name }) => name },
          { label: words.made, cell: ({ createdAt }) => when(page, 'date', createdAt, 'UTC') },
          { label: words.currency, cell: ({ currency }) => currency },
          { label: words.size, isFigure: true, cell: ({ cards }) => cards },
          { label: words.activated, isFigure: true, cell: ({ activated }) => activated },
          { label: words.file, cell: ({ id }) => <a href={`${BATCHES}/${id}/cards.csv`}>{words.download}</a> },
        ]}
      />
    </ConsolePage>
  )
}

export function BatchFormPage({ typed, errors }: FormAttempt): ReactElement {
  const words = usePage().t.till.batches
  return (
    <ConsolePage title={words.add} lead={words.lead} back={{ href: BATCHES, label: words.title }}>
      <div className="stack measure">
        <Form typed={typed} errors={errors}>
          <input type="hidden" name="requestId" value={typed?.requestId ?? ''} />
          <TextField name="name" label={words.name} maxLength={60} required />
          <TextField name="size" label={words.size} inputMode="numeric" required />
          <SelectField name="currency" label={words.currency} choices={Object.entries(words.currencies)} />
          <Submit label={words.add} />
        </Form>
      </div>
    </ConsolePage>
  )
}
