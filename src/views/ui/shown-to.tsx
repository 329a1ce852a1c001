import type { ReactElement } from 'react'
import { usePersonalPage } from '#views/personal-page'

/** In a form that acts on whoever is signed in. It is refused if someone else has signed in since, in another tab. */
export function ShownTo(): ReactElement {
  return <input type="hidden" name="shownTo" value={usePersonalPage().member?.id ?? ''} />
}
