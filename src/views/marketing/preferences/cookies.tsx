import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { PublicFrame } from '#views/operations/privacy/frame'
import { Callout } from '#views/ui/callout'
import { Checkbox } from '#views/ui/field'
import { Submit } from '#views/ui/submit'

interface Props {
  allowsMeasurement: boolean
  sendsGpc: boolean
}

export function CookiePreferencesPage({ allowsMeasurement, sendsGpc }: Props): ReactElement {
  const { privacy } = usePage().t
  const words = privacy.cookies
  return (
    <PublicFrame title={words.title}>
      <p>{words.lead}</p>
      {sendsGpc && <Callout icon="shield">{privacy.gpc}</Callout>}
      <form className="card stack" method="post">
        <Checkbox name="necessary" role="switch" {...words.necessary} defaultChecked disabled />
        <Checkbox
          name="measurement"
          role="switch"
          {...words.measurement}
          defaultChecked={allowsMeasurement && !sendsGpc}
          disabled={sendsGpc}
        />
        <Submit label={privacy.save} />
      </form>
    </PublicFrame>
  )
}
