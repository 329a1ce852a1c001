import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { Callout } from '#views/ui/callout'
import { Checkbox } from '#views/ui/field'
import { MemberForm } from '#views/ui/form'
import { IconHeading } from '#views/ui/icon-heading'
import type { LinkRow } from '#views/ui/link-rows'
import { Submit } from '#views/ui/submit'
import { SettingsFrame } from './frame.js'

export function PrivacySettingsPage({
  doNotShare,
  sendsGpc,
}: Record<'doNotShare' | 'sendsGpc', boolean>): ReactElement {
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
      <MemberForm>
        <Checkbox
          name="doNotShare"
          role="switch"
          label={words.doNotShare.title}
          hint={words.doNotShare.effect}
          defaultChecked={doNotShare}
          disabled={sendsGpc}
        />
        {sendsGpc ? <Callout icon="shield">{words.gpc}</Callout> : <Submit label={words.save} />}
      </MemberForm>
      <MemberForm action="/account/settings/privacy/data" data-downloads>
        <IconHeading icon="download" {...words.settings.data} />
        <Submit label={words.settings.data.submit} look="quiet" />
      </MemberForm>
      {links.map((link) => (
        <IconHeading key={link.href} {...link} />
      ))}
    </SettingsFrame>
  )
}
