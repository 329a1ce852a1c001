import type { ReactElement, ReactNode } from 'react'
import { Icon, type IconName } from './icon.js'

interface Step {
  title: string
  text: string
  /** Without one, the step shows its number. */
  icon?: IconName
  action?: ReactNode
}

export function Steps({ title, steps }: { title: string; steps: Step[] }): ReactElement {
  return (
    <section className="stack">
      <h2>{title}</h2>
      <ol className="steps">
        {steps.map((step, index) => (
          <li key={step.title} className="card">
            <span className="medallion">{step.icon ? <Icon name={step.icon} /> : <strong>{index + 1}</strong>}</span>
            <h3>{step.title}</h3>
            <div>
              <p>{step.text}</p>
              {step.action && <div className="actions">{step.action}</div>}
            </div>
          </li>
        ))}
      </ol>
    </section>
  )
}
