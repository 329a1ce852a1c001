import type { ReactElement } from 'react'
import type { Currency } from '#model/money'
import { type Measure, REPORTS, type Report, type ReportName, type ReportRow, UNITS } from '#model/reports'
import { usePage } from '#views/context'
import { Figures } from '#views/ui/console/figures'
import { EmptyState } from '#views/ui/empty-state'
import { Bars, Columns } from './charts.js'
import { buildLabel, figure, shortFigure } from './words.js'

const MAX_BARS = 12

export interface Shown {
  name: ReportName
  report: Report
  currency: Currency
}

export const hasFigures = (name: ReportName, { values }: ReportRow): boolean =>
  REPORTS[name].columns.some((measure) => values[measure])

/** A report's headline figures and its chart. */
export function Summary(shown: Shown): ReactElement {
  const page = usePage()
  const words = page.t.reports
  const { name, report, currency } = shown
  const { headlines, chart } = REPORTS[name]
  if (!report.rows.some((row) => hasFigures(name, row))) return <EmptyState {...words.empty} />
  return (
    <>
      <Figures
        figures={headlines.map((measure) => ({
          label: words.measures[measure],
          value: figure(page, UNITS[measure], currency, report.totals[measure]),
        }))}
      />
      {chart && <Chart {...shown} measure={chart[0]} against={chart[1]} />}
    </>
  )
}

function Chart({
  name,
  report: { rows },
  currency,
  measure,
  against,
}: Shown & { measure: Measure; against?: Measure }): ReactElement | null {
  const page = usePage()
  const words = page.t.reports
  const { by } = REPORTS[name]
  const unit = UNITS[measure]
  const isOverTime = by === 'day' || by === 'hour'
  const getSize = ({ values }: ReportRow): number => Math.abs(values[measure] ?? 0)
  if (!rows.some(getSize)) return null

  const largest = new Set(rows.toSorted((a, b) => getSize(b) - getSize(a)).slice(0, MAX_BARS))
  const points = rows
    .filter((row) => isOverTime || largest.has(row))
    .map((row) => {
      const { text: label, short = label, note } = buildLabel(page, by, row)
      const amount = figure(page, unit, currency, row.values[measure])
      const text = isOverTime ? words.point(label, amount) : amount
      return { label: short, note, text, value: row.values[measure] ?? 0, against: against && row.values[against] }
    })

  return (
    <figure className="card chart-card">
      <figcaption>
        <span className="chart-key">{words.measures[measure]}</span>
        {against && <span className="chart-key chart-key--line">{words.measures[against]}</span>}
        {points.length < rows.length && <small>{words.largest(points.length)}</small>}
      </figcaption>
      {isOverTime ? (
        <Columns
          label={words.chartOf(words.measures[measure])}
          points={points}
          markText={(value) => shortFigure(page, unit, currency, value)}
        />
      ) : (
        <Bars points={points} />
      )}
    </figure>
  )
}
