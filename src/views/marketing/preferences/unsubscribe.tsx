import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { LogoOnlyLayout } from '#views/layouts/focused'
import { ButtonLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { Submit } from '#views/ui/submit'

type Type = 'personalized' | 'promotional'

const TEA = { shape: 'teacup', tone: 'tea' } as const

export function UnsubscribePage({ type }: { type: Type }): ReactElement {
  const words = usePage().t.privacy.unsubscribe
  return (
    <LogoOnlyLayout title={words.submit}>
      <EmptyState heading="h1" art={TEA} title={words.question[type]} text={words.receiptsStay}>
        <form method="post">
          <Submit label={words.submit} />
        </form>
      </EmptyState>
    </LogoOnlyLayout>
  )
}

export function UnsubscribeCompletePage({ succeeded, type }: { succeeded: boolean; type: Type }): ReactElement {
  const { t } = usePage()
  const words = t.privacy.unsubscribe
  const title = succeeded ? words.doneTitle : words.failedTitle
  return (
    <LogoOnlyLayout title={title}>
      <EmptyState
        heading="h1"
        art={TEA}
        title={title}
        text={succeeded ? words.done[type] : `${t.problems.UNEXPECTED_ERROR} ${words.withAnAccount}`}
      >
        <ButtonLink href="/account/settings/communication-preferences" label={words.change} />
      </EmptyState>
    </LogoOnlyLayout>
  )
}
