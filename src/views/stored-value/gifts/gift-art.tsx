import type { ReactElement } from 'react'
import { GIFT_ART_SIZE, type GiftDesign } from '#model/gift-design'
import { usePage } from '#views/context'
import { designName, designUrl } from './labels.js'

interface Props {
  design: GiftDesign
  /** Its name is beside it, or beside the point. */
  isDecorative?: boolean
  loading?: 'lazy'
}

export function GiftArt({ design, isDecorative, loading }: Props): ReactElement {
  const page = usePage()
  const alt = isDecorative ? '' : designName(page, design)
  return <img className="gift-art" src={designUrl(page, design)} alt={alt} loading={loading} {...GIFT_ART_SIZE} />
}
