import { renderToStaticMarkup } from 'react-dom/server'
import { buildInks } from '#views/art/inks'
import type { Site } from '#views/context'
import { BrandIcon } from '#views/ui/logo'

/** `share` is how much of the side a logo takes. A launcher may crop a maskable icon to a circle of four fifths. */
export const APP_ICONS = {
  small: { side: 192, share: 0.8, purpose: 'any' },
  large: { side: 512, share: 0.8, purpose: 'any' },
  maskable: { side: 512, share: 0.56, purpose: 'maskable' },
} as const

export type AppIconName = keyof typeof APP_ICONS

/** An opaque square, as iOS wants: the logo on white or, without one, the mark on the brand's colour. */
export async function drawAppIcon(name: AppIconName, { color }: Site['brand'], logo?: Buffer): Promise<Buffer> {
  const { default: sharp } = await import('sharp')
  const { side, share } = APP_ICONS[name]
  const background = logo ? '#ffffff' : color
  // The mark has a margin of its own.
  const margin = logo ? Math.round((side * (1 - share)) / 2) : 0
  return sharp(logo ?? Buffer.from(renderToStaticMarkup(<BrandIcon color={color} ink={buildInks(color).onBrand} />)))
    .flatten({ background })
    .resize(side - 2 * margin, side - 2 * margin, { fit: 'contain', background })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background })
    .png()
    .toBuffer()
}
