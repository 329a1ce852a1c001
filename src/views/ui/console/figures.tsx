import type { ReactElement, ReactNode } from 'react'

/** A row of headline figures. */
export function Figures({ figures }: { figures: { label: string; value: ReactNode; note?: string }[] }): ReactElement {
  return (
    <dl className="figures">
      {figures.map(({ label, value, note }) => (
        <div key={label} className="card">
          <dt>{label}</dt>
          <dd>{value}</dd>
          {note && <dd className="fine-print">{note}</dd>}
        </div>
      ))}
    </dl>
  )
}
