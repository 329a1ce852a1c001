import type { ReactElement } from 'react'
import type { StaffAction } from '#model/activity'
import { usePage } from '#views/context'
import { when } from '#views/format'
import { Callout } from '#views/ui/callout'

interface Props {
  lead: string
  freeze?: StaffAction
  timeZone: string
}

export function FreezeNote({ lead, freeze, timeZone }: Props): ReactElement {
  const page = usePage()
  const why =
    freeze &&
    page.t.support.frozenBy(freeze.actor, when(page, 'zonedDateTime', freeze.at, timeZone), freeze.details.reason ?? '')
  return <Callout icon="lock">{[lead, why].filter(Boolean).join(' ')}</Callout>
}
