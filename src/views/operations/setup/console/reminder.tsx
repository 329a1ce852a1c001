import type { ReactElement } from 'react'
import { DEFAULT_LOCALE } from '#model/locale'
import { usePersonalPage } from '#views/personal-page'
import { STEP_PLACES } from './places.js'

/** Above every console page until set-up is finished, so that an owner never loses the thread. */
export function SetupReminder(): ReactElement | null {
  const { t, url, missingStep } = usePersonalPage()
  if (!missingStep || url.startsWith('/admin/setup')) return null
  const words = t.setup
  return (
    <p className="setup-reminder" lang={DEFAULT_LOCALE}>
      <span>
        {`${words.reminder} `}
        <a href={STEP_PLACES[missingStep][0]}>{words.steps[missingStep].title}</a>
      </span>
      <a href="/admin/setup">{words.allSteps}</a>
    </p>
  )
}
