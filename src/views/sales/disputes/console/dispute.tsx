import type { ReactElement } from 'react'
import { type DisputeFile, disputePath, isUndecided } from '#model/dispute'
import { MILLI } from '#model/stars'
import { usePage } from '#views/context'
import { cardMoney } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import { ButtonLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { Confirm } from '#views/ui/confirm'
import { DataTable } from '#views/ui/console/data-table'
import { Figures } from '#views/ui/console/figures'
import { Definitions } from '#views/ui/definitions'
import { describeDispute, eventText, utcTime } from './evidence.js'

export function DisputePage({ dispute }: { dispute: DisputeFile }): ReactElement {
  const page = usePage()
  const words = page.t.disputes
  const { labels, block } = words
  const { id, status, dueAt, currency } = dispute
  const facts = describeDispute(page, dispute).map(({ label, text, href }) => ({
    label,
    value: href ? <a href={href}>{text}</a> : text,
  }))
  const title = words.headlines[status](cardMoney(page, dispute.amountCents, currency))

  return (
    <ConsolePage
      title={title}
      lead={words.explanations[status]}
      back={{ href: '/admin/disputes', label: words.title }}
      actions={<ButtonLink href={`${disputePath(id)}/evidence.txt`} download label={words.download} />}
    >
      {dueAt && isUndecided(status) && <Callout icon="clock">{words.answerBy(utcTime(page, dueAt))}</Callout>}
      <Figures
        figures={[
          { label: labels.amount, value: cardMoney(page, dispute.amountCents, currency) },
          { label: labels.recovered, value: cardMoney(page, dispute.recoveredCents, currency) },
          { label: labels.fee, value: cardMoney(page, dispute.feeCents, dispute.feeCurrency) },
          { label: labels.stars, value: (dispute.withheldMilliStars / MILLI).toLocaleString(page.locale) },
        ]}
      />
      <section className="card stack measure">
        <h2>{words.details}</h2>
        <Definitions className="facts" rows={facts} />
        {dispute.isBlocking && (
          <>
            <p>{block.text}</p>
            <Confirm
              id="unblock"
              action={`${disputePath(id)}/unblock`}
              title={block.lift}
              text={block.liftText}
              confirm={block.lift}
            />
          </>
        )}
      </section>
      {dispute.history.length > 0 && (
        <section className="stack">
          <h2>{words.history}</h2>
          <DataTable
            label={labels.event}
            rows={dispute.history}
            columns={[
              { label: labels.event, cell: (event) => eventText(page, event) },
              { label: labels.time, cell: ({ at }) => utcTime(page, at) },
              { label: labels.store, cell: ({ storeName }) => storeName },
              {
                label: labels.eventAmount,
                isFigure: true,
                cell: ({ amountCents }) => amountCents && cardMoney(page, amountCents, currency),
              },
            ]}
          />
        </section>
      )}
    </ConsolePage>
  )
}
