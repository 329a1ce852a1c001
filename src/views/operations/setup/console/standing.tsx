import type { ReactElement } from 'react'
import type { Provider, ProviderStanding } from '#model/setup'
import { usePage } from '#views/context'
import { Tag } from '#views/ui/console/tag'
import { PostButton } from '#views/ui/post-button'

const TONES = {
  working: 'good',
  failed: 'warning',
  untested: 'warning',
  not_set_up: 'plain',
  sandbox: 'plain',
} as const

/** Whether a provider works, with the button that tests it. */
export function Standing({ provider, standing }: { provider: Provider; standing: ProviderStanding }): ReactElement {
  const { t, publicUrl } = usePage()
  const words = t.setup
  const { state } = standing
  const hasWebhook = state !== 'sandbox' && (provider === 'stripe' || provider === 'paypal')
  return (
    <>
      {hasWebhook && <p>{words.webhook(`${publicUrl}/webhooks/${provider}`)}</p>}
      <div className="actions">
        <Tag tone={TONES[state]}>{words.states[state]}</Tag>
        {state !== 'sandbox' && state !== 'not_set_up' && (
          <PostButton action={`/admin/setup/test/${provider}`} label={words.providers[provider].test} isSmall />
        )}
      </div>
      {standing.state === 'failed' && <p className="field__error">{standing.reason}</p>}
    </>
  )
}
