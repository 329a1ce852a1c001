import { MEMBER_HOME } from '#model/member'
import type { Site } from '#views/context'
import { APP_ICONS, type AppIconName } from './icons.js'

/** The address changes with the brand, which is what makes a phone fetch an installed app's icon again. */
export function appIconPath({ color, logoUrl }: Site['brand'], name: AppIconName): string {
  return `/app-icons/${name}.png?v=${/([\w-]+)\.webp$/.exec(logoUrl)?.[1] ?? color.slice(1)}`
}

export function buildManifest({ t, brand, locale }: Site): object {
  return {
    id: '/',
    name: brand.name,
    short_name: brand.name,
    description: t.nav.description,
    lang: locale,
    start_url: MEMBER_HOME,
    scope: '/',
    display: 'standalone',
    theme_color: brand.color,
    background_color: brand.logoUrl ? '#ffffff' : brand.color,
    icons: Object.entries(APP_ICONS).map(([name, { side, purpose }]) => ({
      src: appIconPath(brand, name as AppIconName),
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose,
    })),
    shortcuts: [
      { name: t.cards.pay.open, url: '/account/cards#pay' },
      { name: t.nav.menu, url: '/menu' },
    ],
  }
}
