import type { ReactElement } from 'react'
import { Icon, type IconName } from '#views/ui/icon'

interface Props {
  icon: IconName
  title: string
  details: (string | null | false)[]
  amount: string
  isCredit?: boolean
  /** Its receipt. */
  href?: string
}

/** One line of a `statement` list. */
export function StatementRow({ icon, title, details, amount, isCredit, href }: Props): ReactElement {
  const Row = href ? 'a' : 'div'
  return (
    <li>
      <Row className="place plain" href={href}>
        <Icon name={icon} />
        <div>
          <strong>{title}</strong>
          <p>{details.filter(Boolean).join(' · ')}</p>
        </div>
        <span className="statement__amount" data-credit={isCredit || undefined}>
          {amount}
        </span>
      </Row>
    </li>
  )
}
