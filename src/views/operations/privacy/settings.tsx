import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { Callout } from '#views/ui/callout'
import { Checkbox } from '#views/ui/field'
import { IconHeading } from '#views/ui/icon-heading'
import type { LinkRow } from '#views/ui/link-rows'
import { ShownTo } from '#views/ui/shown-to'
import { Submit } from '#views/ui/submit'
import { SettingsFrame } from './frame.js'

export function PrivacySettingsPage({
  doNotShare,
  sendsGpc,
}: {
  doNotShare: boolean
  sendsGpc: boolean
}): ReactElement {
  const { t } = usePage()
  const words = t.privacy
  const links: LinkRow[] = [
    { href: '/account/settings/sessions', icon: 'phone', ...words.settings.sessions },
    { href: '/account/settings/connected-apps', icon: 'key', title: t.oauth.apps.title, text: t.oauth.apps.lead },
    { href: '/cookie-preferences', icon: 'sliders', title: words.cookies.title, text: words.settings.cookies },
    {
      href: '/account/settings/privacy/delete',
      icon: 'trash',
      title: words.deletion.title,
      text: words.settings.deletion,
    },
  ]
  return (
    <SettingsFrame title={words.settings.title}>
      <form className="card stack" method="post">
        <ShownTo />
        <Checkbox
          name="doNotShare"
          role="switch"
          label={words.doNotShare.title}
          hint={words.doNotShare.effect}
          defaultChecked={doNotShare}
          disabled={sendsGpc}
        />
        {sendsGpc ? <Callout icon="shield">{words.gpc}</Callout> : <Submit label={words.save} />}
      </form>
      <form className="card stack" method="post" action="/account/settings/privacy/data" data-downloads>
        <ShownTo />
        <IconHeading icon="download" title={words.settings.data.title} text={words.settings.data.text} />
        <Submit label={words.settings.data.submit} look="quiet" />
      </form>
      {links.map((link) => (
        <IconHeading key={link.href} {...link} />
      ))}
    </SettingsFrame>
  )
}
