import type { ReactElement } from 'react'
import { slicePage } from '#model/paged'
import {
  isChainWide,
  type Measure,
  REPORTS,
  type Report,
  type ReportRow,
  reportPath,
  UNITS,
  type Values,
} from '#model/reports'
import { usePage } from '#views/context'
import { ConsolePage } from '#views/layouts/console'
import { cardFilePath } from '#views/operations/support/console/paths'
import { ButtonLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { type Column, DataTable } from '#views/ui/console/data-table'
import { Pager } from '#views/ui/console/pager'
import { EmptyState } from '#views/ui/empty-state'
import { type Choices, Periods, ReportFilters } from './filters.js'
import { hasFigures, type Shown, Summary } from './summary.js'
import { buildLabel, figure } from './words.js'

interface Listing {
  page: number
  /** Which rows the search finds, if there is one. */
  matches?(row: ReportRow): boolean
}

interface Props extends Choices, Listing {
  /** Or what is wrong with the filters. */
  report: Report | string
  timeZone: string
}

export function ReportPage({ report, timeZone, page, matches, ...choices }: Props): ReactElement {
  const { t, url } = usePage()
  const words = t.reports
  const { name, query } = choices
  const { filters } = REPORTS[name]
  const hasDates = filters.includes('dates')
  return (
    <ConsolePage {...words.kinds[name]} back={{ href: '/admin/reports', label: words.title }}>
      <ReportFilters {...choices} />
      <div id="report" className="stack">
        {typeof report === 'string' ? (
          <Callout tone="problem">{report}</Callout>
        ) : (
          <>
            <div className="spread actions">
              {hasDates && <Periods {...choices} />}
              <ButtonLink
                href={`${reportPath(name)}/csv${url.replace(/^[^?]*/, '')}`}
                icon="download"
                label={words.download}
                look="quiet"
                size="small"
              />
            </div>
            <Summary name={name} report={report} currency={query.currency} />
            <Table name={name} report={report} currency={query.currency} page={page} matches={matches} />
            <p className="fine-print">
              {filters.includes('currency') && words.amountsIn(query.currency)}{' '}
              {hasDates && isChainWide(name) && words.chainDays(timeZone)}
            </p>
          </>
        )}
      </div>
    </ConsolePage>
  )
}

function Table({ name, report, currency, page, matches }: Shown & Listing): ReactElement | null {
  const site = usePage()
  const words = site.t.reports
  const { by, columns: measures } = REPORTS[name]
  const active = report.rows.filter((row) => hasFigures(name, row))
  if (active.length === 0) return null
  const listed = matches ? active.filter(matches) : active
  const { rows, ...place } = slicePage(by === 'day' ? listed.toReversed() : listed, page)

  const hasTotal = !matches && by !== 'step'
  const text = (measure: Measure, values: Values): string => figure(site, UNITS[measure], currency, values[measure])
  const columns: Column<ReportRow>[] = [
    {
      label: words.by[by],
      total: hasTotal ? words.total : undefined,
      cell: (row) => buildLabel(site, by, row).text,
      note: (row) => buildLabel(site, by, row).note,
    },
    ...measures.map((measure) => ({
      label: words.measures[measure],
      isFigure: true,
      cell: ({ values }: ReportRow) => text(measure, values),
      total: hasTotal ? text(measure, report.totals) : undefined,
    })),
  ]
  return (
    <>
      {rows.length > 0 ? (
        <DataTable
          label={words.kinds[name].title}
          columns={columns}
          rows={rows}
          getHref={by === 'card' ? ({ key }) => cardFilePath(key) : undefined}
        />
      ) : (
        <EmptyState {...site.t.console.lists.noMatch} />
      )}
      <Pager {...place} />
    </>
  )
}
