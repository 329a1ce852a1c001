import type { ReactElement } from 'react'
import { Icon } from '#views/ui/icon'

/** The first child of a `place`. */
export function AppPicture({ imageUrl }: { imageUrl: string | null }): ReactElement {
  return imageUrl ? <img className="picture" src={imageUrl} alt="" width={48} height={48} /> : <Icon name="phone" />
}
