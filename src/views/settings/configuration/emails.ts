import { PROVIDER_SECTIONS, type Provider, settingsPath } from '#model/setup'
import type { Site } from '#views/context'
import type { EmailContent } from '#views/layouts/email'

export function providerFaultEmail(
  { t }: Site,
  { provider, cause }: { provider: Provider; cause: string },
): EmailContent {
  const { providers, fault } = t.setup
  const { name } = providers[provider]
  return {
    subject: fault.subject(name),
    heading: fault.subject(name),
    blocks: [
      { kind: 'text', text: fault.said(name, cause) },
      { kind: 'text', text: fault.next(name) },
      { kind: 'button', label: fault.button, path: settingsPath(PROVIDER_SECTIONS[provider]) },
    ],
  }
}
