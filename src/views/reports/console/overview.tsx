import type { ReactElement } from 'react'
import { REPORTS, type ReportName, reportPath } from '#model/reports'
import { usePage } from '#views/context'
import { ConsolePage } from '#views/layouts/console'
import { type Shown, Summary } from './summary.js'

export function ReportsPage({ names, recent }: { names: ReportName[]; recent: Shown }): ReactElement {
  const words = usePage().t.reports
  const groups = [...new Set(names.map((name) => REPORTS[name].group))]
  return (
    <ConsolePage title={words.title} lead={words.overview(recent.report.rows.length, recent.currency)}>
      <Summary {...recent} />
      {groups.map((group) => (
        <section key={group} className="stack">
          <h2 className="eyebrow">{words.groups[group]}</h2>
          <ul className="card-grid">
            {names
              .filter((name) => REPORTS[name].group === group)
              .map((name) => (
                <li key={name}>
                  <a
                    className="card plain"
                    href={reportPath(name)}
                    aria-labelledby={`report-${name}`}
                    aria-describedby={`about-${name}`}
                  >
                    <strong id={`report-${name}`}>{words.kinds[name].title}</strong>
                    <p id={`about-${name}`} className="fine-print">
                      {words.kinds[name].lead}
                    </p>
                  </a>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </ConsolePage>
  )
}
